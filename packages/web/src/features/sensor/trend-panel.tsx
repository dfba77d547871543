import './trend.css';
import { lazy, type ReactElement, Suspense, useEffect, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { boundsOf, type Gauge } from '../../live/gauges.ts';
import { useLive } from '../../live/live-store.ts';
import { ErrorBanner } from '../../ui/banner.tsx';
import { gaugeName } from '../../ui/gauge-words.ts';
import { LoadFailure } from '../../ui/notice.tsx';
import { Skeleton } from '../../ui/skeleton.tsx';
import { StandingIcon } from '../../ui/standing.tsx';
import { chartRows } from './chart-rows.ts';
import { followTrend, type TrendState } from './follow-trend.ts';
import type { Range } from './ranges.ts';
import { TrendStatistics } from './trend-statistics.tsx';
import { pointsOf } from './trend-window.ts';

const TrendChart = lazy(() => import('./trend-chart.tsx'));

interface TrendPanelProps {
  sensor: string;
  gauge: Gauge;
  range: Range;
  /** The parameter's own page. Without one this chart stands alone, larger and with its statistics. */
  to?: string | undefined;
}

function TrendBody({ sensor, gauge, range, to }: TrendPanelProps): ReactElement {
  const { t } = useTranslation();
  const now = useLive((state) => state.now);
  const [attempt, setAttempt] = useState(0);
  const [{ window, failed }, setTrend] = useState<TrendState>({ window: null, failed: false });
  const { spanMs } = range;
  const { parameter } = gauge;
  useEffect(() => followTrend({ sensor, parameter, spanMs }, setTrend), [sensor, parameter, spanMs, attempt]);
  const rows = useMemo(() => (window ? chartRows(pointsOf(window), window.grid.widthMs) : []), [window]);

  if (!window) {
    return failed ? (
      <LoadFailure title={t('trend.failed')} onRetry={() => setAttempt(attempt + 1)} />
    ) : (
      <Skeleton blocks={1} />
    );
  }
  const isEmpty = rows.every(({ time }) => time + window.grid.widthMs < now - spanMs);
  return (
    <Suspense fallback={<Skeleton blocks={1} />}>
      <TrendChart gauge={gauge} range={range} rows={rows} now={now} />
      {isEmpty && <p className="trend-empty">{t('trend.empty')}</p>}
      {!to && !isEmpty && <TrendStatistics gauge={gauge} cells={window.cells} />}
      {failed && <ErrorBanner>{t('trend.incomplete')}</ErrorBanner>}
    </Suspense>
  );
}

export function TrendPanel(props: TrendPanelProps): ReactElement {
  const { t } = useTranslation();
  const { gauge, range, to } = props;
  const name = gaugeName(gauge, t);
  return (
    <section className="panel trend" data-trend={gauge.name} data-alone={!to}>
      <header>
        <h3>
          {to ? <Link to={to}>{name}</Link> : name} <span>{gauge.unit}</span>
        </h3>
        {boundsOf(gauge).map(({ grade, side, value }, place) => (
          <p key={place}>
            <StandingIcon standing={grade} />
            {t(`trend.${side}`, { status: t(`standing.${grade}`), limit: value })}
          </p>
        ))}
      </header>
      <div className="trend-body">
        <TrendBody key={range.key} {...props} />
      </div>
    </section>
  );
}
