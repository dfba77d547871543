import './connection-check.css';
import { useQuery } from '@tanstack/react-query';
import { RefreshCw } from 'lucide-react';
import type { ReactElement } from 'react';
import { Page } from '../../ui/page.tsx';
import { type Verdict, VerdictMark } from '../../ui/verdict.tsx';
import { checkApi, checkSocket } from './checks.ts';
import { useCheckTexts } from './texts.ts';

type Finding = [verdict: Verdict, ...sentences: string[]];

const ONCE_A_VISIT = { retry: false, staleTime: 0, gcTime: 0 };

export function ConnectionCheckPage(): ReactElement {
  const text = useCheckTexts();
  const api = useQuery({ queryKey: ['check', 'api'], queryFn: checkApi, ...ONCE_A_VISIT });
  const socket = useQuery({ queryKey: ['check', 'socket'], queryFn: checkSocket, ...ONCE_A_VISIT });

  function ofApi(): Finding {
    if (api.isFetching) return ['pending'];
    if (!api.isSuccess) return ['failed', text('apiSilent')];
    return api.data.storage ? ['well', text('apiWell', { ms: api.data.ms })] : ['failed', text('apiStorage')];
  }

  function ofSocket(): Finding {
    if (socket.isFetching || !socket.data) return ['pending'];
    const { outcome, transport } = socket.data;
    return transport ? ['well', text(transport), text(outcome)] : ['failed', text(outcome)];
  }

  function ofBroker(): Finding {
    if (api.isFetching) return ['pending'];
    if (!api.isSuccess) return ['unknown', text('brokerUnknown')];
    return api.data.broker ? ['well', text('brokerWell')] : ['failed', text('brokerDown')];
  }

  const findings = [
    ['api', ofApi()],
    ['socket', ofSocket()],
    ['broker', ofBroker()],
  ] as const;
  const again = (
    <button
      type="button"
      className="button"
      onClick={() => [api, socket].forEach(({ refetch }) => void refetch())}
    >
      <RefreshCw />
      {text('again')}
    </button>
  );
  return (
    <Page title={text('title')} subtitle={text('lead')} actions={again}>
      <ul className="panel checks" aria-live="polite">
        {findings.map(([part, [verdict, ...sentences]]) => (
          <li key={part} data-check={part}>
            <h2>{text(part)}</h2>
            <VerdictMark verdict={verdict} />
            <p>{sentences.join(' ')}</p>
          </li>
        ))}
      </ul>
    </Page>
  );
}
