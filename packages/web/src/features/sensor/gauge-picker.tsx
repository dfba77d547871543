import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { type Gauge, useGaugeName } from '../../live/gauges.ts';
import { useSearchParamsUpdate } from '../../routing/params.ts';

export function GaugePicker({ gauges, gauge }: { gauges: Gauge[]; gauge: Gauge }): ReactElement {
  const { t } = useTranslation('sensor');
  const gaugeName = useGaugeName();
  const change = useSearchParamsUpdate();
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
