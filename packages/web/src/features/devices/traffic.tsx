import type { GatewayTraffic } from '@thrum/protocol';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Age } from '../../components/age.tsx';
import { DURATION, formatAmount } from '../../format/number.ts';

const CLOCK_TOLERANCE_MS = 1000;

export const FIGURES = ['rate', 'lastSeen', 'clockError', 'rejected'] as const;

interface FigureProps {
  figure: (typeof FIGURES)[number];
  traffic: GatewayTraffic | undefined;
}

export function Figure({ figure, traffic }: FigureProps): ReactElement {
  const { t, i18n } = useTranslation('devices');
  const { language } = i18n;

  function clockError(errorMs: number | null): string {
    if (errorMs === null) return t('clock.noTime');
    if (Math.abs(errorMs) < CLOCK_TOLERANCE_MS) return t('clock.inStep');
    return t(errorMs > 0 ? 'clock.ahead' : 'clock.behind', {
      span: formatAmount(Math.abs(errorMs), DURATION, language),
    });
  }

  function format({ rate, last_seen, clock_error_ms, rejected }: GatewayTraffic): ReactNode {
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

  return <span data-figure={figure}>{(traffic && format(traffic)) ?? '–'}</span>;
}
