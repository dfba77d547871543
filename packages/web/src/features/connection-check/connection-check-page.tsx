import './connection-check.css';
import { useQuery } from '@tanstack/react-query';
import { RefreshCw } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Page } from '../../components/page.tsx';
import { type CheckResult, CheckResultMark } from '../../ui/check-result.tsx';
import { checkApi, checkSocket } from './checks.ts';

type CheckLine = [result: CheckResult, ...sentences: string[]];

const ONCE_A_VISIT = { retry: false, staleTime: 0, gcTime: 0 };

export function ConnectionCheckPage(): ReactElement {
  const { t } = useTranslation('connection-check');
  const api = useQuery({ queryKey: ['check', 'api'], queryFn: checkApi, ...ONCE_A_VISIT });
  const socket = useQuery({ queryKey: ['check', 'socket'], queryFn: checkSocket, ...ONCE_A_VISIT });

  function describeApi(): CheckLine {
    if (api.isFetching) return ['pending'];
    if (!api.isSuccess) return ['failed', t('api.noAnswer')];
    return api.data.storage ? ['well', t('api.ok', { ms: api.data.ms })] : ['failed', t('api.cannotStore')];
  }

  function describeSocket(): CheckLine {
    if (socket.isFetching || !socket.data) return ['pending'];
    const { outcome, transport } = socket.data;
    return transport
      ? ['well', t(`transport.${transport}`), t(`socket.${outcome}`)]
      : ['failed', t(`socket.${outcome}`)];
  }

  function describeBroker(): CheckLine {
    if (api.isFetching) return ['pending'];
    if (!api.isSuccess) return ['unknown', t('broker.unknown')];
    return api.data.broker ? ['well', t('broker.ok')] : ['failed', t('broker.down')];
  }

  const results = [
    ['api', describeApi()],
    ['socket', describeSocket()],
    ['broker', describeBroker()],
  ] as const;
  const again = (
    <button
      type="button"
      className="button"
      onClick={() => [api, socket].forEach(({ refetch }) => void refetch())}
    >
      <RefreshCw />
      {t('checkAgain')}
    </button>
  );
  return (
    <Page title={t('title')} subtitle={t('lead')} actions={again}>
      <ul className="panel checks" aria-live="polite">
        {results.map(([part, [result, ...sentences]]) => (
          <li key={part} data-check={part}>
            <h2>{t(`part.${part}`)}</h2>
            <CheckResultMark result={result} />
            <p>{sentences.join(' ')}</p>
          </li>
        ))}
      </ul>
    </Page>
  );
}
