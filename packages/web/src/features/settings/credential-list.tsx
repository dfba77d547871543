import { useQuery } from '@tanstack/react-query';
import type { Credentials } from '@thrum/protocol';
import { type ReactElement, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../lib/api.ts';
import { CREDENTIALS_KEY, CREDENTIALS_PATH } from '../../lib/credentials.ts';
import { formatTime } from '../../lib/format-time.ts';
import { useTimeZone } from '../../lib/time-zone.ts';
import { Bounded } from '../../ui/bounded.tsx';
import { DataTable } from '../../ui/data-table.tsx';
import { FormModal } from '../../ui/modal.tsx';
import { LoadFailure } from '../../ui/notice.tsx';

const ROWS_PER_STEP = 10;

function CredentialRow({
  credential,
  onRevoked,
}: {
  credential: Credentials['credentials'][number];
  onRevoked: () => unknown;
}): ReactElement {
  const { t } = useTranslation('settings');
  const timeZone = useTimeZone();
  const [asking, setAsking] = useState(false);
  const { id, name, username, gateway, created } = credential;
  return (
    <tr>
      <th scope="row">{name}</th>
      <td>
        <code>{username}</code>
      </td>
      <td>{gateway ?? t('credentials.anyGateway')}</td>
      <td className="numeric">{formatTime(created, timeZone)}</td>
      <td className="row-actions">
        <button
          type="button"
          className="button quiet"
          aria-label={t('credentials.revokeNamed', { name })}
          onClick={() => setAsking(true)}
        >
          {t('credentials.revoke')}
        </button>
        {asking && (
          <FormModal
            title={t('credentials.revokeNamed', { name })}
            action={t('credentials.revoke')}
            danger
            onClose={() => setAsking(false)}
            onSubmit={() => api(`${CREDENTIALS_PATH}/${id}`, { method: 'DELETE' }).then(onRevoked)}
          >
            <p>{t('credentials.revokeWarning')}</p>
          </FormModal>
        )}
      </td>
    </tr>
  );
}

export function CredentialList(): ReactNode {
  const { t } = useTranslation('settings');
  const { data, isError, refetch } = useQuery({
    queryKey: CREDENTIALS_KEY,
    queryFn: () => api<Credentials>(CREDENTIALS_PATH),
    gcTime: 0,
  });
  if (isError) return <LoadFailure title={t('credentials.loadFailed')} onRetry={() => void refetch()} />;
  if (!data?.credentials.length) return null;
  return (
    <Bounded items={data.credentials} step={ROWS_PER_STEP}>
      {(shown) => (
        <DataTable label={t('credentials.title')} stacked>
          <thead>
            <tr>
              <th>{t('credentials.name')}</th>
              <th>{t('credentials.username')}</th>
              <th>{t('credentials.limitedTo')}</th>
              <th className="numeric">{t('credentials.created')}</th>
              <td />
            </tr>
          </thead>
          <tbody>
            {shown.map((credential) => (
              <CredentialRow key={credential.id} credential={credential} onRevoked={refetch} />
            ))}
          </tbody>
        </DataTable>
      )}
    </Bounded>
  );
}
