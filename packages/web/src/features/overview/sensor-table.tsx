import './sensor-table.css';
import { type Gauge, gaugesOf, SHOWN_METRICS } from '@thrum/domain';
import { ArrowDown, ArrowUp, RefreshCw } from 'lucide-react';
import { memo, type ReactElement, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useSearchParams } from 'react-router-dom';
import { InlineValue } from '../../components/metric-values.tsx';
import { sensorAttributes, SensorStatus } from '../../components/sensor-status.tsx';
import { formatTime, useTimeZone } from '../../format/time.ts';
import { truncate } from '../../lib/text.ts';
import { useLive, useSensor } from '../../live/live-store.ts';
import { paths } from '../../routing/paths.ts';
import type { Sensor } from '../../state/plant.ts';
import { DataTable } from '../../ui/data-table.tsx';
import { ShowMore } from '../../ui/show-more.tsx';
import { type Column, readSort, sortSensors, toggleSort } from './table-order.ts';

const ROWS_PER_STEP = 100;

const isOther = ({ role, metric }: Gauge): boolean => role === 'health' && !metric;

const Row = memo(function Row({ sensor, withOthers }: { sensor: Sensor; withOthers: boolean }): ReactElement {
  const timeZone = useTimeZone();
  const state = useSensor(sensor.code);
  return (
    <tr {...sensorAttributes(sensor.code, state)}>
      <th scope="row">
        <Link to={paths.sensor(sensor)} title={sensor.name}>
          {truncate(sensor.name)}
        </Link>
        {sensor.name !== sensor.code && <small>{truncate(sensor.code)}</small>}
      </th>
      <td>
        <SensorStatus state={state} />
      </td>
      {SHOWN_METRICS.map((metric) => {
        const measure = state.measures.find(({ gauge }) => gauge.metric === metric);
        return (
          <td key={metric} className="numeric">
            {measure && <InlineValue measure={measure} />}
          </td>
        );
      })}
      {withOthers && (
        <td>
          {state.measures
            .filter(({ gauge }) => isOther(gauge))
            .map((measure) => (
              <p key={measure.gauge.parameter}>
                {measure.gauge.name} <InlineValue measure={measure} />
              </p>
            ))}
        </td>
      )}
      <td>{truncate(sensor.area.name)}</td>
      <td>{truncate(sensor.mount?.device.name ?? '–')}</td>
      <td className="numeric">{state.updated === null ? '–' : formatTime(state.updated, timeZone)}</td>
    </tr>
  );
});

/** Rows are sorted by a snapshot of the values, so that none moves away under the pointer. */
export function SensorTable({ sensors }: { sensors: Sensor[] }): ReactElement {
  const { t } = useTranslation(['overview', 'status', 'common']);
  const [query, setQuery] = useSearchParams();
  const sort = useMemo(() => readSort(query), [query]);
  const [snapshot, setSnapshot] = useState(useLive.getState().sensors);
  const rows = useMemo(() => sortSensors(sensors, sort, snapshot), [sensors, sort, snapshot]);
  const withOthers = sensors.some(({ profile }) => gaugesOf(profile).some(isOther));
  const sortAgain = (): void => setSnapshot(useLive.getState().sensors);

  function heading(column: Column, label: string, numeric = false): ReactElement {
    const direction = sort.descending ? 'descending' : 'ascending';
    function choose(): void {
      sortAgain();
      setQuery(toggleSort(query, column), { preventScrollReset: true });
    }
    return (
      <th
        key={column}
        scope="col"
        className={numeric ? 'numeric' : undefined}
        data-column={column}
        aria-sort={sort.column === column ? direction : undefined}
      >
        <button type="button" onClick={choose}>
          {label}
          {sort.descending ? <ArrowDown /> : <ArrowUp />}
        </button>
      </th>
    );
  }

  return (
    <div className="sensor-table">
      <header>
        <p>{t('rowsKeepPlace')}</p>
        <button type="button" className="button" onClick={sortAgain}>
          <RefreshCw />
          {t('sortAgain')}
        </button>
      </header>
      <ShowMore items={rows} step={ROWS_PER_STEP}>
        {(shown) => (
          <div className="panel">
            <DataTable label={t('status:sensorCount', { count: sensors.length })} stacked>
              <thead>
                <tr>
                  {heading('sensor', t('status:kind.sensor'))}
                  {heading('status', t('status'))}
                  {SHOWN_METRICS.map((metric) => heading(metric, t(`status:metricLabel.${metric}`), true))}
                  {withOthers && <th scope="col">{t('otherParameters')}</th>}
                  {heading('area', t('status:kind.area'))}
                  {heading('device', t('status:kind.device'))}
                  {heading('updated', t('common:lastUpdate'), true)}
                </tr>
              </thead>
              <tbody>
                {shown.map((sensor) => (
                  <Row key={sensor.code} sensor={sensor} withOthers={withOthers} />
                ))}
              </tbody>
            </DataTable>
          </div>
        )}
      </ShowMore>
    </div>
  );
}
