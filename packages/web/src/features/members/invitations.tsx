import type { IssuedInvitation, Roster } from '@thrum/protocol';
import { UserPlus } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { formatTime } from '../../lib/format-time.ts';
import { useTimeZone } from '../../lib/time-zone.ts';
import { EmailField } from '../../ui/account-fields.tsx';
import { HandedLink } from '../../ui/handed-link.tsx';
import { IssueModal } from '../../ui/issue-modal.tsx';
import { DialogButton } from '../../ui/modal-button.tsx';
import { Row, RowList } from '../../ui/row-list.tsx';
import { SettingsSection } from '../../ui/settings-section.tsx';
import { changeAccess } from './change-access.ts';
import { RoleField } from './role-field.tsx';
import { TakeBackButton } from './take-back-button.tsx';
import { useTexts } from './texts.ts';

const PATH = '/api/v2/invitations';

function InviteModal({ onClose }: { onClose: () => void }): ReactElement {
  const text = useTexts();
  return (
    <IssueModal
      title={text('invite')}
      action={text('invite')}
      issue={(form) => changeAccess<IssuedInvitation>('POST', PATH, form)}
      show={({ email, link, expires }) => (
        <>
          <p>{text(link ? 'notMailed' : 'mailed', { email })}</p>
          {link && <HandedLink link={link} expires={expires} />}
        </>
      )}
      onClose={onClose}
    >
      <EmailField />
      <RoleField />
    </IssueModal>
  );
}

export function Invitations({ invitations }: Pick<Roster, 'invitations'>): ReactElement {
  const { t } = useTranslation();
  const text = useTexts();
  const timeZone = useTimeZone();
  return (
    <SettingsSection title={text('invitations')} lead={text('invitationsLead')}>
      <RowList items={invitations} empty={text('noInvitations')} buttons={3}>
        {({ uuid, email, role, expires }) => (
          <Row
            key={uuid}
            title={email}
            detail={text('until', { time: formatTime(expires, timeZone) })}
            facts={t(`role.${role}`)}
          >
            <TakeBackButton
              label={text('withdraw')}
              name={email}
              path={`${PATH}/${uuid}`}
              warning={text('withdrawWarning')}
            />
          </Row>
        )}
      </RowList>
      <DialogButton icon={UserPlus} label={text('invite')} primary>
        {(close) => <InviteModal onClose={close} />}
      </DialogButton>
    </SettingsSection>
  );
}
