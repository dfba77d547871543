import { useQuery } from '@tanstack/react-query';
import type { ApiKey, IssuedApiKey } from '@thrum/protocol';
import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { MEMBERS_KEY } from '../../lib/account.ts';
import { api } from '../../lib/api.ts';
import { formatTime } from '../../lib/format-time.ts';
import { useTimeZone } from '../../lib/time-zone.ts';
import { NameField } from '../../ui/account-fields.tsx';
import { CopyField } from '../../ui/copy-field.tsx';
import { IssueModal } from '../../ui/issue-modal.tsx';
import { DialogButton } from '../../ui/modal-button.tsx';
import { LoadFailure } from '../../ui/notice.tsx';
import { Row, RowList } from '../../ui/row-list.tsx';
import { SettingsSection } from '../../ui/settings-section.tsx';
import { Skeleton } from '../../ui/skeleton.tsx';
import { changeAccess } from './change-access.ts';
import { RoleField } from './role-field.tsx';
import { TakeBackButton } from './take-back-button.tsx';
import { useTexts } from './texts.ts';

const PATH = '/api/v2/api-keys';

function KeyModal({ onClose }: { onClose: () => void }): ReactElement {
  const text = useTexts();
  return (
    <IssueModal
      title={text('createKey')}
      action={text('createKey')}
      issue={(form) => changeAccess<IssuedApiKey>('POST', PATH, form)}
      show={({ token }) => (
        <>
          <p>{text('keyOnce')}</p>
          <CopyField label={text('key')} text={token} />
          <CopyField
            label={text('tryKey')}
            text={`curl -H "Authorization: Bearer ${token}" ${location.origin}/api/v2/plant`}
          />
        </>
      )}
      onClose={onClose}
    >
      <NameField label={text('keyName')} hint={text('keyNameHint')} />
      <RoleField />
    </IssueModal>
  );
}

export function ApiKeysSection(): ReactElement {
  const { t } = useTranslation();
  const text = useTexts();
  const timeZone = useTimeZone();
  const { data, isPending, isError, refetch } = useQuery({
    queryKey: [...MEMBERS_KEY, 'keys'],
    queryFn: () => api<{ keys: ApiKey[] }>(PATH),
    gcTime: 0,
  });
  return (
    <SettingsSection title={text('keys')} lead={text('keysLead')}>
      {isPending && <Skeleton blocks={1} />}
      {isError && <LoadFailure title={text('keysFailed')} onRetry={() => void refetch()} />}
      {data && (
        <RowList items={data.keys} empty={text('noKeys')}>
          {({ uuid, name, role, created, created_by }) => (
            <Row
              key={uuid}
              title={name}
              detail={`${created_by} · ${formatTime(created, timeZone)}`}
              facts={t(`role.${role}`)}
            >
              <TakeBackButton
                label={text('revoke')}
                name={name}
                path={`${PATH}/${uuid}`}
                warning={text('revokeWarning')}
              />
            </Row>
          )}
        </RowList>
      )}
      <DialogButton icon={Plus} label={text('createKey')} primary>
        {(close) => <KeyModal onClose={close} />}
      </DialogButton>
    </SettingsSection>
  );
}
