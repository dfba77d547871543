import { Plus, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { textIn } from '../../lib/form-text.ts';
import { formatTime } from '../../lib/format-time.ts';
import { usePlant } from '../../lib/plant-context.ts';
import { useUser } from '../../lib/session.ts';
import { useTimeZone } from '../../lib/time-zone.ts';
import { FormButton } from '../../ui/form-button.tsx';
import { Field } from '../../ui/form.tsx';
import { Row, RowList } from '../../ui/row-list.tsx';
import { SettingsSection } from '../../ui/settings-section.tsx';
import { grantTopic, revokeGrant, useGrants } from './mapping-api.ts';
import { useConnectTexts } from './texts.ts';

/** Only on a broker that companies share. */
export function GrantsSection(): ReactElement | null {
  const text = useConnectTexts();
  const timeZone = useTimeZone();
  const company = usePlant();
  const mayGrant = useUser()?.superadmin === true;
  const { data } = useGrants();
  if (!data?.shared) return null;
  return (
    <SettingsSection title={text('grants')} lead={text('grantsLead')}>
      <RowList items={data.grants} empty={text(mayGrant ? 'noGrants' : 'askForGrant')}>
        {({ id, topic, created }) => (
          <Row key={id} title={topic} detail={formatTime(created, timeZone)} facts={null}>
            {mayGrant && (
              <FormButton
                danger
                icon={Trash2}
                label={text('revoke')}
                iconFor={topic}
                action={text('revoke')}
                onSubmit={() => revokeGrant(id)}
              >
                <p>{text('revokeLead')}</p>
              </FormButton>
            )}
          </Row>
        )}
      </RowList>
      {mayGrant && (
        <div>
          <FormButton
            icon={Plus}
            label={text('grant')}
            action={text('grant')}
            onSubmit={(form) => grantTopic(textIn(form, 'topic').trim(), company.code)}
          >
            <Field
              name="topic"
              label={text('grantFilter')}
              hint={text('grantHint', { company: company.name })}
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
