import { Plus, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { createGrant, deleteGrant, useGrants } from '../../api/mappings.ts';
import { FormButton } from '../../components/form-modal.tsx';
import { formatTime, useTimeZone } from '../../format/time.ts';
import { formText } from '../../lib/forms.ts';
import { usePlant } from '../../state/plant.ts';
import { useUser } from '../../state/session.ts';
import { Field } from '../../ui/form.tsx';
import { Row, RowList } from '../../ui/row-list.tsx';
import { SettingsSection } from '../../ui/settings-section.tsx';

/** This section appears only when companies share a broker. */
export function GrantsSection(): ReactElement | null {
  const { t } = useTranslation('connect');
  const timeZone = useTimeZone();
  const company = usePlant();
  const mayGrant = useUser()?.superadmin === true;
  const { data } = useGrants();
  if (!data?.shared) return null;
  return (
    <SettingsSection title={t('grants.title')} lead={t('grants.lead')}>
      <RowList items={data.grants} empty={t(mayGrant ? 'grants.none' : 'grants.askForGrant')}>
        {({ id, topic, created }) => (
          <Row key={id} title={topic} detail={formatTime(created, timeZone)} facts={null}>
            {mayGrant && (
              <FormButton
                danger
                icon={Trash2}
                label={t('grants.revoke')}
                iconFor={topic}
                action={t('grants.revoke')}
                onSubmit={() => deleteGrant(id)}
              >
                <p>{t('grants.revokeLead')}</p>
              </FormButton>
            )}
          </Row>
        )}
      </RowList>
      {mayGrant && (
        <div>
          <FormButton
            icon={Plus}
            label={t('grants.add')}
            action={t('grants.add')}
            onSubmit={(form) => createGrant({ topic: formText(form, 'topic').trim(), company: company.code })}
          >
            <Field
              name="topic"
              label={t('grants.filter')}
              hint={t('grants.filterHint', { company: company.name })}
              placeholder="plant/#"
              autoCapitalize="none"
              required
            />
          </FormButton>
        </div>
      )}
    </SettingsSection>
  );
}
