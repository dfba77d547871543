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

const PATH = '/api/v2/invitations';

function InviteModal({ onClose }: { onClose: () => void }): ReactElement {
  const { t } = useTranslation('members');
  return (
    <IssueModal
      title={t('invitations.invite')}
      action={t('invitations.invite')}
      issue={(form) => changeAccess<IssuedInvitation>('POST', PATH, form)}
      show={({ email, link, expires }) => (
        <>
          <p>{t(link ? 'invitations.notMailed' : 'invitations.mailed', { email })}</p>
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
  const { t } = useTranslation(['members', 'common']);
  const timeZone = useTimeZone();
  return (
    <SettingsSection title={t('invitations.title')} lead={t('invitations.lead')}>
      <RowList items={invitations} empty={t('invitations.none')} buttons={3}>
        {({ uuid, email, role, expires }) => (
          <Row
            key={uuid}
            title={email}
            detail={t('invitations.validUntil', { time: formatTime(expires, timeZone) })}
            facts={t(`common:role.${role}`)}
          >
            <TakeBackButton
              label={t('invitations.withdraw')}
              name={email}
              path={`${PATH}/${uuid}`}
              warning={t('invitations.withdrawWarning')}
            />
          </Row>
        )}
      </RowList>
      <DialogButton icon={UserPlus} label={t('invitations.invite')} primary>
        {(close) => <InviteModal onClose={close} />}
      </DialogButton>
    </SettingsSection>
  );
}
