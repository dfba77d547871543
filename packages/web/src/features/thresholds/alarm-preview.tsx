import { type AlarmTally, HOUR_MS } from '@thrum/domain';
import type { MetricPreview } from '@thrum/protocol';
import { type ReactElement, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type ThresholdOwner, useAlarmPreview } from '../../api/thresholds.ts';
import { formatTime, useTimeZone } from '../../format/time.ts';
import { Segmented } from '../../ui/segmented.tsx';
import { areValid, type Changes } from './draft.ts';

const PERIODS_IN_DAYS = ['1', '7', '30'];
const TYPING_PAUSE_MS = 400;

function AlarmCount({ side, tally }: { side: 'present' | 'proposed'; tally: AlarmTally }): ReactElement {
  const { t } = useTranslation('thresholds');
  return (
    <p data-side={side}>
      <small>{t(`preview.limits.${side}`)}</small>
      <strong>{t('preview.alarmCount', { count: tally.alarms })}</strong>
      <small>{t('preview.criticalCount', { number: tally.critical })}</small>
    </p>
  );
}

function MetricCounts({ counts, from }: { counts: MetricPreview; from: number }): ReactElement {
  const { t } = useTranslation('thresholds');
  const name = t(`metric.${counts.metric}`);
  const timeZone = useTimeZone();
  const { sensors, replayed, since, thinned_hours } = counts;
  const shortfalls = [
    sensors === 0 && t('preview.noSensors'),
    replayed < sensors && t('preview.outOfTime', { replayed, sensors }),
    replayed > 0 && since === null && t('preview.noHistory'),
    since !== null &&
      since > from + HOUR_MS &&
      t('preview.shortHistory', { since: formatTime(since, timeZone) }),
    thinned_hours > 0 && t('preview.thinned', { hours: thinned_hours }),
  ].filter(Boolean);
  return (
    <div className="preview-counts" data-preview={counts.metric}>
      <p>
        <strong>{name}</strong>
        <small>{t('preview.sensorCount', { count: sensors })}</small>
      </p>
      {since !== null && (
        <>
          <AlarmCount side="present" tally={counts.present} />
          <AlarmCount side="proposed" tally={counts.proposed} />
        </>
      )}
      {shortfalls.length > 0 && <small>{shortfalls.join(' ')}</small>}
    </div>
  );
}

export function AlarmPreview({ owner, changes }: { owner: ThresholdOwner; changes: Changes }): ReactElement {
  const { t } = useTranslation('thresholds');
  const [days, setDays] = useState('7');
  const [requested, setRequested] = useState({ days, changes });
  const canPreview = (some: Changes): boolean => Object.keys(some).length > 0 && areValid(some);
  const { data, isError, isFetching } = useAlarmPreview(owner, requested, canPreview(requested.changes));
  const isBehind = requested.days !== days || requested.changes !== changes;

  // The next request waits for the previous answer, because the server replays one at a time.
  useEffect(() => {
    if (!isBehind || isFetching) return;
    const timer = setTimeout(() => setRequested({ days, changes }), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [days, changes, isBehind, isFetching]);

  const isBusy = canPreview(changes) && (isBehind || isFetching);
  return (
    <section className="alarm-preview" aria-label={t('preview.title')}>
      <header>
        <strong>{t('preview.title')}</strong>
        <Segmented
          label={t('preview.period')}
          value={days}
          options={PERIODS_IN_DAYS.map((value) => ({
            value,
            label: t('preview.lastDays', { count: Number(value) }),
          }))}
          onChange={setDays}
        />
      </header>
      <div aria-live="polite" aria-busy={isBusy}>
        {canPreview(changes) &&
          data?.metrics.map((counts) => (
            <MetricCounts key={counts.metric} counts={counts} from={data.from} />
          ))}
        <small>
          {t(
            !canPreview(changes)
              ? 'preview.noChangeYet'
              : isBusy
                ? 'preview.counting'
                : isError
                  ? 'preview.countFailed'
                  : 'preview.method',
          )}
        </small>
      </div>
    </section>
  );
}
