import './alarm-load.css';
import { useQuery } from '@tanstack/react-query';
import { LOAD_GUIDE } from '@thrum/domain';
import type { Alarm, AlarmLoadReport } from '@thrum/protocol';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useSearchParams } from 'react-router-dom';
import { ALARMS_KEY } from '../../lib/alarms.ts';
import { api } from '../../lib/api.ts';
import { formatTime } from '../../lib/format-time.ts';
import { paths } from '../../lib/paths.ts';
import { useQueryChange } from '../../lib/query-change.ts';
import { useTimeZone } from '../../lib/time-zone.ts';
import { useIsCurrent } from '../../ui/alarm-standing.ts';
import { useLiveAlarmWords } from '../../ui/alarm-words.ts';
import { DataTable } from '../../ui/data-table.tsx';
import { LoadFailure } from '../../ui/notice.tsx';
import { Segmented } from '../../ui/segmented.tsx';
import { Skeleton } from '../../ui/skeleton.tsx';
import { NotCurrent } from './alarm-marks.tsx';
import { useLoadTexts } from './load-texts.ts';

const PERIODS = ['1', '7', '30'] as const;

function Figures({ load: { average, peak, floods, total } }: { load: AlarmLoadReport }): ReactElement {
  const { i18n } = useTranslation();
  const text = useLoadTexts();
  const figures = [
    ['average', average, text(average < LOAD_GUIDE.steady ? 'steady' : 'overloaded', LOAD_GUIDE)],
    ['peak', peak, text('floodIs', LOAD_GUIDE)],
    ['floods', floods, text('floodsHint')],
    ['total', total, text('totalHint')],
  ] as const;
  return (
    <dl className="load-figures">
      {figures.map(([name, value, hint]) => (
        <div key={name} className="panel" data-load={name}>
          <dt>{text(name)}</dt>
          <dd>
            <strong>{value.toLocaleString(i18n.language, { maximumFractionDigits: 2 })}</strong>
            {hint}
          </dd>
        </div>
      ))}
    </dl>
  );
}

function Peaks({ load: { from, to, peaks, peak } }: { load: AlarmLoadReport }): ReactElement {
  const text = useLoadTexts();
  const timeZone = useTimeZone();
  const height = (count: number): string => `${(100 * count) / Math.max(peak, 1.2 * LOAD_GUIDE.flood)}%`;
  const timeAt = (share: number): string => formatTime(from + share * (to - from), timeZone);
  return (
    <section className="panel incident-panel">
      <h2>{text('peaks')}</h2>
      <div className="load-bars" role="img" aria-label={`${text('peak')}: ${peak}`}>
        {peaks.map((count, place) => (
          <i
            key={place}
            title={`${timeAt(place / peaks.length)}: ${count}`}
            data-flood={count > LOAD_GUIDE.flood}
            style={{ height: height(count) }}
          />
        ))}
        <p style={{ bottom: height(LOAD_GUIDE.flood) }}>{text('floodIs', LOAD_GUIDE)}</p>
      </div>
      <p className="load-ends">
        <span>{timeAt(0)}</span>
        <span>{timeAt(1)}</span>
      </p>
    </section>
  );
}

function Offender({ alarm }: { alarm: Alarm }): ReactElement {
  const { subject, description } = useLiveAlarmWords(alarm);
  return (
    <th scope="row">
      <Link to={paths.incident(alarm.id)}>{subject}</Link>
      <p className="field-hint">{description}</p>
    </th>
  );
}

function Offenders({ load: { offenders, total } }: { load: AlarmLoadReport }): ReactElement {
  const { i18n } = useTranslation();
  const text = useLoadTexts();
  return (
    <section className="panel incident-panel load-offenders">
      <h2>{text('offenders')}</h2>
      <p className="field-hint">{text(total > 0 ? 'offendersHint' : 'none')}</p>
      {total > 0 && (
        <DataTable label={text('offenders')}>
          <thead>
            <tr>
              <th scope="col">{text('latest')}</th>
              <th scope="col" className="numeric">
                {text('count')}
              </th>
              <th scope="col" className="numeric">
                {text('share')}
              </th>
            </tr>
          </thead>
          <tbody>
            {offenders.map(({ alarm, count }) => (
              <tr key={alarm.id}>
                <Offender alarm={alarm} />
                <td className="numeric">{count}</td>
                <td className="numeric">
                  {(count / total).toLocaleString(i18n.language, { style: 'percent' })}
                </td>
              </tr>
            ))}
          </tbody>
        </DataTable>
      )}
    </section>
  );
}

export function AlarmLoad(): ReactElement {
  const text = useLoadTexts();
  const [address] = useSearchParams();
  const change = useQueryChange();
  const days = PERIODS.find((one) => one === address.get('days')) ?? PERIODS[0];
  const query = useQuery({
    queryKey: [...ALARMS_KEY, 'load', days],
    queryFn: () => api<AlarmLoadReport>(`/api/v2/alarm-load?days=${days}`),
    gcTime: 0,
  });
  const isCurrent = useIsCurrent(query);
  const { data: load } = query;
  return (
    <>
      <Segmented
        label={text('period')}
        value={days}
        options={PERIODS.map((value) => ({ value, label: text(`days${value}`) }))}
        onChange={(value) => change({ days: value })}
      />
      {query.isPending && <Skeleton blocks={2} />}
      {query.isLoadingError && <LoadFailure title={text('failed')} onRetry={() => void query.refetch()} />}
      {load && (
        <>
          {!isCurrent && <NotCurrent onRetry={query.refetch} />}
          <Figures load={load} />
          <Peaks load={load} />
          <Offenders load={load} />
        </>
      )}
    </>
  );
}
