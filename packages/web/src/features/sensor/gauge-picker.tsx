import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useQueryChange } from '../../lib/query-change.ts';
import type { Gauge } from '../../live/gauges.ts';
import { useGaugeName } from '../../ui/gauge-words.ts';

export function GaugePicker({ gauges, gauge }: { gauges: Gauge[]; gauge: Gauge }): ReactElement {
  const { t } = useTranslation('sensor');
  const gaugeName = useGaugeName();
  const change = useQueryChange();
  return (
    <select
      className="gauge-picker"
      aria-label={t('parameter')}
      value={gauge.name}
      onChange={(event) => change({ parameter: event.target.value })}
    >
      {gauges.map((one) => (
        <option key={one.name} value={one.name}>
          {gaugeName(one)}
        </option>
      ))}
    </select>
  );
}
