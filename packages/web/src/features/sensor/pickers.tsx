import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Gauge } from '../../live/gauges.ts';
import { gaugeName } from '../../ui/gauge-words.ts';
import { Segmented } from '../../ui/segmented.tsx';
import type { Range } from './ranges.ts';
import { useSensorTexts } from './texts.ts';
import { useQueryChoice } from './use-view-choices.ts';

export function RangePicker({ ranges, range }: { ranges: readonly Range[]; range: Range }): ReactElement {
  const { t } = useTranslation();
  const [, choose] = useQueryChoice('range');
  return (
    <Segmented
      label={t('trend.range')}
      value={range.key}
      options={ranges.map(({ key }) => ({ value: key, label: t(`range.${key}`) }))}
      onChange={choose}
    />
  );
}

export function GaugePicker({ gauges, gauge }: { gauges: Gauge[]; gauge: Gauge }): ReactElement {
  const { t } = useTranslation();
  const text = useSensorTexts();
  const [, choose] = useQueryChoice('parameter');
  return (
    <select
      className="gauge-picker"
      aria-label={text('parameter')}
      value={gauge.name}
      onChange={(event) => choose(event.target.value)}
    >
      {gauges.map((one) => (
        <option key={one.name} value={one.name}>
          {gaugeName(one, t)}
        </option>
      ))}
    </select>
  );
}
