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

const PATH = '/api/v2/api-keys';

function KeyModal({ onClose }: { onClose: () => void }): ReactElement {
  const { t } = useTranslation('members');
  return (
    <IssueModal
      title={t('apiKeys.create')}
      action={t('apiKeys.create')}
      issue={(form) => changeAccess<IssuedApiKey>('POST', PATH, form)}
      show={({ token }) => (
        <>
          <p>{t('apiKeys.shownOnce')}</p>
          <CopyField label={t('apiKeys.key')} text={token} />
          <CopyField
            label={t('apiKeys.example')}
            text={`curl -H "Authorization: Bearer ${token}" ${location.origin}/api/v2/plant`}
          />
        </>
      )}
      onClose={onClose}
    >
      <NameField label={t('apiKeys.name')} hint={t('apiKeys.nameHint')} />
      <RoleField />
    </IssueModal>
  );
}

export function ApiKeysSection(): ReactElement {
  const { t } = useTranslation(['members', 'common']);
  const timeZone = useTimeZone();
  const { data, isPending, isError, refetch } = useQuery({
    queryKey: [...MEMBERS_KEY, 'keys'],
    queryFn: () => api<{ keys: ApiKey[] }>(PATH),
    gcTime: 0,
  });
  return (
    <SettingsSection title={t('apiKeys.title')} lead={t('apiKeys.lead')}>
      {isPending && <Skeleton blocks={1} />}
      {isError && <LoadFailure title={t('apiKeys.loadFailed')} onRetry={() => void refetch()} />}
      {data && (
        <RowList items={data.keys} empty={t('apiKeys.none')}>
          {({ uuid, name, role, created, created_by }) => (
            <Row
              key={uuid}
              title={name}
              detail={`${created_by} · ${formatTime(created, timeZone)}`}
              facts={t(`common:role.${role}`)}
            >
              <TakeBackButton
                label={t('apiKeys.revoke')}
                name={name}
                path={`${PATH}/${uuid}`}
                warning={t('apiKeys.revokeWarning')}
              />
            </Row>
          )}
        </RowList>
      )}
      <DialogButton icon={Plus} label={t('apiKeys.create')} primary>
        {(close) => <KeyModal onClose={close} />}
      </DialogButton>
    </SettingsSection>
  );
}
