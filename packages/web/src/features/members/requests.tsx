import type { Roster } from '@thrum/protocol';
import { Check, X } from 'lucide-react';
import type { ReactElement } from 'react';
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
import { useTexts } from './texts.ts';

function RequestRow({ request }: { request: Roster['requests'][number] }): ReactElement {
  const text = useTexts();
  const { uuid, username, email, email_state, created } = request;
  const path = `/api/v2/join-requests/${uuid}`;
  return (
    <PersonRow person={request} facts={<small>{formatTime(created, useTimeZone())}</small>}>
      <DialogButton icon={Check} label={text('admit')}>
        {(close) => (
          <FormModal
            title={`${text('admit')}: ${username}`}
            action={text('admit')}
            onSubmit={(form) => changeAccess('POST', `${path}/admit`, form)}
            onClose={close}
          >
            {email && email_state !== 'verified' && <p>{text('unproven', { email })}</p>}
            <RoleField />
          </FormModal>
        )}
      </DialogButton>
      <TakeBackButton
        icon={X}
        label={text('refuse')}
        name={username}
        path={path}
        warning={text('refuseWarning', { name: username })}
      />
    </PersonRow>
  );
}

export function Requests({ requests }: Pick<Roster, 'requests'>): ReactElement {
  const text = useTexts();
  const key = useMembership()?.key ?? '';
  return (
    <SettingsSection title={text('requests')} lead={text('requestsLead', { key })}>
      <RowList items={requests} empty={text('noRequests')}>
        {(request) => <RequestRow key={request.uuid} request={request} />}
      </RowList>
    </SettingsSection>
  );
}
