import { useQuery } from '@tanstack/react-query';
import type { Credentials } from '@thrum/protocol';
import { type ReactElement, type ReactNode, useState } from 'react';
import { api } from '../../lib/api.ts';
import { CREDENTIALS_KEY, CREDENTIALS_PATH } from '../../lib/credentials.ts';
import { formatTime } from '../../lib/format-time.ts';
import { useTimeZone } from '../../lib/time-zone.ts';
import { Bounded } from '../../ui/bounded.tsx';
import { DataTable } from '../../ui/data-table.tsx';
import { FormModal } from '../../ui/modal.tsx';
import { LoadFailure } from '../../ui/notice.tsx';
import { useTexts } from './texts.ts';

const ROWS_PER_STEP = 10;

function CredentialRow({
  credential,
  onRevoked,
}: {
  credential: Credentials['credentials'][number];
  onRevoked: () => unknown;
}): ReactElement {
  const text = useTexts();
  const timeZone = useTimeZone();
  const [asking, setAsking] = useState(false);
  const { id, name, username, gateway, created } = credential;
  return (
    <tr>
      <th scope="row">{name}</th>
      <td>
        <code>{username}</code>
      </td>
      <td>{gateway ?? text('anyGateway')}</td>
      <td className="numeric">{formatTime(created, timeZone)}</td>
      <td className="row-actions">
        <button
          type="button"
          className="button quiet"
          aria-label={text('revokeNamed', { name })}
          onClick={() => setAsking(true)}
        >
          {text('revoke')}
        </button>
        {asking && (
          <FormModal
            title={text('revokeNamed', { name })}
            action={text('revoke')}
            danger
            onClose={() => setAsking(false)}
            onSubmit={() => api(`${CREDENTIALS_PATH}/${id}`, { method: 'DELETE' }).then(onRevoked)}
          >
            <p>{text('revokeWarning')}</p>
          </FormModal>
        )}
      </td>
    </tr>
  );
}

export function CredentialList(): ReactNode {
  const text = useTexts();
  const { data, isError, refetch } = useQuery({
    queryKey: CREDENTIALS_KEY,
    queryFn: () => api<Credentials>(CREDENTIALS_PATH),
    gcTime: 0,
  });
  if (isError) return <LoadFailure title={text('credentialsFailed')} onRetry={() => void refetch()} />;
  if (!data?.credentials.length) return null;
  return (
    <Bounded items={data.credentials} step={ROWS_PER_STEP}>
      {(shown) => (
        <DataTable label={text('credentials')} stacked>
          <thead>
            <tr>
              <th>{text('name')}</th>
              <th>{text('username')}</th>
              <th>{text('limitedTo')}</th>
              <th className="numeric">{text('created')}</th>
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
