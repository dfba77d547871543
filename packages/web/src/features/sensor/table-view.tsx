import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { InlineValue } from '../../components/metric-values.tsx';
import { useGaugeName } from '../../live/gauges.ts';
import type { Measure } from '../../live/sensor-state.ts';
import type { Sensor } from '../../state/plant.ts';
import { DataTable } from '../../ui/data-table.tsx';
import { GaugePicker } from './gauge-picker.tsx';
import { RecentReadings } from './recent-readings.tsx';
import { TimeCells, TimeHeadings } from './time-columns.tsx';
import { useChosenGauge } from './use-view-choices.ts';

export function TableView({ sensor, measures }: { sensor: Sensor; measures: Measure[] }): ReactElement {
  const { t } = useTranslation('sensor');
  const gaugeName = useGaugeName();
  const gauges = measures.map(({ gauge }) => gauge);
  const chosen = useChosenGauge(gauges);
  return (
    <>
      <section className="sensor-section">
        <h2>{t('latestValues')}</h2>
        <div className="panel readings">
          <DataTable label={t('latestValues')}>
            <thead>
              <tr>
                <th scope="col">{t('parameter')}</th>
                <th scope="col" className="wide-only">
                  {t('dataIndex')}
                </th>
                <th scope="col" className="numeric">
                  {t('trend.value')}
                </th>
                <TimeHeadings />
              </tr>
            </thead>
            <tbody>
              {measures.map((measure) => (
                <tr key={measure.gauge.parameter}>
                  <th scope="row">{gaugeName(measure.gauge)}</th>
                  <td className="wide-only">
                    <code>{measure.gauge.parameter}</code>
                  </td>
                  <td className="numeric">
                    <InlineValue measure={measure} />
                  </td>
                  <TimeCells time={measure.reading?.time} />
                </tr>
              ))}
            </tbody>
          </DataTable>
        </div>
      </section>
      {chosen && (
        <section className="sensor-section">
          <header>
            <h2>{t('recentReadings')}</h2>
            <GaugePicker gauges={gauges} gauge={chosen} />
          </header>
          <div className="panel readings">
            <RecentReadings key={chosen.parameter} sensor={sensor} gauge={chosen} />
          </div>
        </section>
      )}
    </>
  );
}
