import type { Reading } from '@thrum/domain';
import type { UseQueryResult } from '@tanstack/react-query';
import { Inbox } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { formatExact } from '../../lib/format-value.ts';
import type { Sensor } from '../../lib/plant.ts';
import { type Gauge, gradeOn } from '../../live/gauges.ts';
import { DataTable } from '../../ui/data-table.tsx';
import { useGaugeName } from '../../ui/gauge-words.ts';
import { LoadFailure, Notice } from '../../ui/notice.tsx';
import { Skeleton } from '../../ui/skeleton.tsx';
import { StandingIcon } from '../../ui/standing.tsx';
import { TimeCells, TimeHeadings } from './time-columns.tsx';

interface ReadingsTableProps {
  sensor: Sensor;
  gauge: Gauge;
  /** Undefined until they have loaded. */
  readings: Reading[] | undefined;
  query: Pick<UseQueryResult, 'isError'> & { refetch: () => unknown };
}

/** Values are as they were sent, not rounded, and are marked by today's limits. */
export function ReadingsTable({ sensor, gauge, readings, query }: ReadingsTableProps): ReactElement {
  const { t, i18n } = useTranslation('sensor');
  const gaugeName = useGaugeName();
  if (query.isError) return <LoadFailure title={t('readingsFailed')} onRetry={() => void query.refetch()} />;
  if (!readings) return <Skeleton blocks={1} />;
  if (readings.length === 0) return <Notice icon={Inbox} title={t('trend.empty')} />;

  // Milliseconds are shown only where they tell rows apart.
  const isDense = new Set(readings.map(({ time }) => Math.floor(time / 1000))).size < readings.length;
  return (
    <DataTable label={t('readings')}>
      <thead>
        <tr>
          <TimeHeadings />
          <th scope="col" className="numeric">
            {gaugeName(gauge)} {gauge.unit && `(${gauge.unit})`}
          </th>
        </tr>
      </thead>
      <tbody>
        {readings.map(({ time, value }) => {
          const grade = gradeOn(gauge, value, sensor.profile);
          return (
            <tr key={time} data-reading={time}>
              <TimeCells time={time} withMilliseconds={isDense} />
              <td className="numeric">
                <span className="inline-value" data-standing={grade}>
                  {grade !== 'Good' && <StandingIcon standing={grade} />}
                  {formatExact(value, i18n.language)}
                </span>
              </td>
            </tr>
          );
        })}
      </tbody>
    </DataTable>
  );
}
