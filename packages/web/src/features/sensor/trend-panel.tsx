import { type HealthMetric, type Limits, METRIC_PARAMETERS, METRIC_UNITS } from '@thrum/domain';
import { lazy, type ReactElement, Suspense, useEffect, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useLive } from '../../live/live-store.ts';
import { ErrorBanner } from '../../ui/banner.tsx';
import { LoadFailure } from '../../ui/notice.tsx';
import { Skeleton } from '../../ui/skeleton.tsx';
import { StandingIcon } from '../../ui/standing.tsx';
import { chartRows } from './chart-rows.ts';
import { followTrend, type TrendState } from './follow-trend.ts';
import type { Range } from './ranges.ts';
import { pointsOf } from './trend-window.ts';

const TrendChart = lazy(() => import('./trend-chart.tsx'));

interface TrendPanelProps {
  sensor: string;
  metric: HealthMetric;
  limits: Limits;
  range: Range;
}

function TrendBody({ sensor, metric, limits, range }: TrendPanelProps): ReactElement {
  const { t } = useTranslation();
  const now = useLive((state) => state.now);
  const [attempt, setAttempt] = useState(0);
  const [{ window, failed }, setTrend] = useState<TrendState>({ window: null, failed: false });
  const { spanMs } = range;
  useEffect(
    () => followTrend({ sensor, parameter: METRIC_PARAMETERS[metric], spanMs }, setTrend),
    [sensor, metric, spanMs, attempt],
  );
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
      <TrendChart metric={metric} limits={limits} range={range} rows={rows} now={now} />
      {isEmpty && <p className="trend-empty">{t('trend.empty')}</p>}
      {failed && <ErrorBanner>{t('trend.incomplete')}</ErrorBanner>}
    </Suspense>
  );
}

export function TrendPanel(props: TrendPanelProps): ReactElement {
  const { t } = useTranslation();
  const { metric, limits, range } = props;
  const unit = METRIC_UNITS[metric];
  return (
    <section className="panel trend" data-trend={metric}>
      <header>
        <h3>
          {t(`metricName.${metric}`)} <span>{unit}</span>
        </h3>
        <p>
          <StandingIcon standing="Satisfactory" />
          {t('trend.limit', { status: t('standing.Satisfactory'), limit: limits.maxSat })}
        </p>
        <p>
          <StandingIcon standing="Unsatisfactory" />
          {t('trend.limit', { status: t('standing.Unsatisfactory'), limit: limits.maxUnsat })}
        </p>
      </header>
      <div className="trend-body">
        <TrendBody key={range.key} {...props} />
      </div>
    </section>
  );
}
