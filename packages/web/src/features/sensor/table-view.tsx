import type { Gauge, Measure, Reading } from '@thrum/domain';
import { type ReactElement, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { READINGS_PER_PAGE, useRecentReadings } from '../../api/readings.ts';
import { InlineValue } from '../../components/metric-values.tsx';
import { coalesce } from '../../lib/async.ts';
import { needsReload, readingsIn, RELOAD_INTERVAL_MS } from '../../live/follow-trend.ts';
import { useGaugeName } from '../../live/gauges.ts';
import { onFrame, serverNow } from '../../live/live-store.ts';
import type { Sensor } from '../../state/plant.ts';
import { DataTable } from '../../ui/data-table.tsx';
import { GaugePicker, useChosenGauge } from './gauge-picker.tsx';
import { ReadingsTable } from './readings-table.tsx';
import { TimeCells, TimeHeadings } from './time-columns.tsx';

function keepNewest(readings: Reading[]): Reading[] {
  const once = new Map(readings.map((reading) => [reading.time, reading]));
  return [...once.values()].sort((a, b) => b.time - a.time).slice(0, READINGS_PER_PAGE);
}

/** The readings are loaded once and then extended from live frames, as a trend is. */
function RecentReadings({ sensor, gauge }: { sensor: Sensor; gauge: Gauge }): ReactElement {
  const { code } = sensor;
  const { parameter } = gauge;
  const [received, setReceived] = useState<Reading[]>([]);
  const query = useRecentReadings(code, parameter, serverNow);
  const { refetch } = query;
  useEffect(() => {
    const reload = coalesce(refetch, RELOAD_INTERVAL_MS);
    return onFrame((frame) => {
      if (needsReload(frame, code)) reload();
      const readings = readingsIn(frame, { sensor: code, parameter });
      if (readings.length > 0) setReceived((before) => keepNewest([...before, ...readings]));
    });
  }, [code, parameter, refetch]);

  const readings = query.data && keepNewest([...received, ...query.data.readings]);
  return <ReadingsTable gauge={gauge} readings={readings} query={query} />;
}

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
