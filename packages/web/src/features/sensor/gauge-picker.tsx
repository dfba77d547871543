import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useQueryChange } from '../../lib/query-change.ts';
import type { Gauge } from '../../live/gauges.ts';
import { gaugeName } from '../../ui/gauge-words.ts';
import { useSensorTexts } from './texts.ts';

export function GaugePicker({ gauges, gauge }: { gauges: Gauge[]; gauge: Gauge }): ReactElement {
  const { t } = useTranslation();
  const text = useSensorTexts();
  const change = useQueryChange();
  return (
    <select
      className="gauge-picker"
      aria-label={text('parameter')}
      value={gauge.name}
      onChange={(event) => change({ parameter: event.target.value })}
    >
      {gauges.map((one) => (
        <option key={one.name} value={one.name}>
          {gaugeName(one, t)}
        </option>
      ))}
    </select>
  );
}
