import type { Roster } from '@thrum/protocol';
import { Check, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { formatTime } from '../../lib/format-time.ts';
import { useMembership } from '../../lib/session.ts';
import { useTimeZone } from '../../lib/time-zone.ts';
import { DialogButton } from '../../ui/modal-button.tsx';
import { FormModal } from '../../ui/modal.tsx';
import { PersonRow, RowList } from '../../ui/row-list.tsx';
import { SettingsSection } from '../../ui/settings-section.tsx';
import { changeAccess } from './change-access.ts';
import { RoleField } from './role-field.tsx';
import { TakeBackButton } from './take-back-button.tsx';

function RequestRow({ request }: { request: Roster['requests'][number] }): ReactElement {
  const { t } = useTranslation('members');
  const { uuid, username, email, email_state, created } = request;
  const path = `/api/v2/join-requests/${uuid}`;
  return (
    <PersonRow person={request} facts={<small>{formatTime(created, useTimeZone())}</small>}>
      <DialogButton icon={Check} label={t('requests.admit')}>
        {(close) => (
          <FormModal
            title={`${t('requests.admit')}: ${username}`}
            action={t('requests.admit')}
            onSubmit={(form) => changeAccess('POST', `${path}/admit`, form)}
            onClose={close}
          >
            {email && email_state !== 'verified' && <p>{t('requests.addressUnverified', { email })}</p>}
            <RoleField />
          </FormModal>
        )}
      </DialogButton>
      <TakeBackButton
        icon={X}
        label={t('requests.refuse')}
        name={username}
        path={path}
        warning={t('requests.refuseWarning', { name: username })}
      />
    </PersonRow>
  );
}

export function Requests({ requests }: Pick<Roster, 'requests'>): ReactElement {
  const { t } = useTranslation('members');
  const key = useMembership()?.key ?? '';
  return (
    <SettingsSection title={t('requests.title')} lead={t('requests.lead', { key })}>
      <RowList items={requests} empty={t('requests.none')}>
        {(request) => <RequestRow key={request.uuid} request={request} />}
      </RowList>
    </SettingsSection>
  );
}
