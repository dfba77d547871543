import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useTimeZone } from '../../lib/time-zone.ts';
import type { Measure } from '../../live/sensor-state.ts';
import { serverNow } from '../../live/server-clock.ts';
import { RangePicker } from './pickers.tsx';
import { fittingRange, RANGES } from './ranges.ts';
import { TrendPanel } from './trend-panel.tsx';
import { useQueryChoice } from './use-view-choices.ts';

interface TrendsViewProps {
  sensor: string;
  measures: Measure[];
  /** Where a parameter has a page to itself. Left out on that page. */
  base?: string;
}

export function TrendsView({ sensor, measures, base }: TrendsViewProps): ReactElement {
  const { t } = useTranslation();
  const timeZone = useTimeZone();
  const [wanted] = useQueryChoice('range');
  const [firstRange] = useState(() =>
    fittingRange(measures.find(({ reading }) => reading)?.reading, serverNow()),
  );
  const range = RANGES.find(({ key }) => key === wanted) ?? firstRange;
  return (
    <section className="sensor-section">
      <header>
        <div>
          <h2 className="visually-hidden">{t('trend.title')}</h2>
          <p>{t('trend.legend', { timeZone })}</p>
        </div>
        <RangePicker ranges={RANGES} range={range} />
      </header>
      {measures.map(({ gauge }) => (
        <TrendPanel
          key={gauge.parameter}
          sensor={sensor}
          gauge={gauge}
          range={range}
          to={base && `${base}/${encodeURIComponent(gauge.name)}?range=${range.key}`}
        />
      ))}
    </section>
  );
}
