import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { GatewayTraffic } from '@thrum/protocol';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../lib/api.ts';
import { DURATION, formatAmount } from '../../lib/format-amount.ts';
import { Age } from '../../ui/age.tsx';

const ASK_EVERY_MS = 5000;
const IN_STEP_MS = 1000;

export const FIGURES = ['rate', 'lastSeen', 'clockError', 'rejected'] as const;

export const gatewayEndpoint = (code: string): string => `/api/v2/gateways/${encodeURIComponent(code)}`;

function useFollowed<Answer>(path: string): UseQueryResult<Answer> {
  return useQuery({
    queryKey: [path],
    queryFn: () => api<Answer>(path),
    refetchInterval: ASK_EVERY_MS,
    gcTime: 0,
  });
}

export const useAllTraffic = (): UseQueryResult<{ gateways: GatewayTraffic[] }> =>
  useFollowed('/api/v2/gateways');

export const useTraffic = (code: string): UseQueryResult<GatewayTraffic> =>
  useFollowed(gatewayEndpoint(code));

interface FigureProps {
  figure: (typeof FIGURES)[number];
  traffic: GatewayTraffic | undefined;
}

export function Figure({ figure, traffic }: FigureProps): ReactElement {
  const { t, i18n } = useTranslation('devices');
  const { language } = i18n;

  function clockError(errorMs: number | null): string {
    if (errorMs === null) return t('clock.noTime');
    if (Math.abs(errorMs) < IN_STEP_MS) return t('clock.inStep');
    return t(errorMs > 0 ? 'clock.ahead' : 'clock.behind', {
      span: formatAmount(Math.abs(errorMs), DURATION, language),
    });
  }

  function written({ rate, last_seen, clock_error_ms, rejected }: GatewayTraffic): ReactNode {
    switch (figure) {
      case 'rate':
        return rate.toLocaleString(language, { maximumFractionDigits: rate < 10 ? 1 : 0 });
      case 'lastSeen':
        return last_seen === null ? null : <Age time={last_seen} short />;
      case 'clockError':
        return last_seen === null ? null : clockError(clock_error_ms);
      case 'rejected':
        return rejected.toLocaleString(language);
    }
  }

  return <span data-figure={figure}>{(traffic && written(traffic)) ?? '–'}</span>;
}
