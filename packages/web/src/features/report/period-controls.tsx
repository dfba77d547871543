import { DAY_MS, floorTo, HOUR_MS, MINUTE_MS } from '@thrum/domain';
import type { ReportPeriod } from '@thrum/protocol';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { formatTime, fromLocalTime, useTimeZone } from '../../format/time.ts';
import { serverNow } from '../../live/live-store.ts';
import { Segmented } from '../../ui/segmented.tsx';

const LENGTHS_MS = { shift8: 8 * HOUR_MS, shift12: 12 * HOUR_MS, day: DAY_MS, week: 7 * DAY_MS };
type Length = keyof typeof LENGTHS_MS;

const MAX_PERIOD_MS = 31 * DAY_MS;
const YEAR_2100_MS = Date.UTC(2100, 0);

/** Without a valid period in the URL, the period is the shift that ends with this minute. */
export function readPeriod(query: URLSearchParams, now: number): ReportPeriod {
  const [from, to] = [Number(query.get('from') ?? NaN), Number(query.get('to') ?? NaN)];
  if (
    [from, to].every(Number.isInteger) &&
    from >= 0 &&
    from < to &&
    to - from <= MAX_PERIOD_MS &&
    to < YEAR_2100_MS
  )
    return { from, to };
  const end = floorTo(now, MINUTE_MS) + MINUTE_MS;
  return { from: end - LENGTHS_MS.shift8, to: end };
}

const LENGTHS = Object.keys(LENGTHS_MS) as Length[];

interface PeriodControlsProps {
  period: ReportPeriod;
  onChange: (period: ReportPeriod) => void;
}

export function PeriodControls({ period: { from, to }, onChange }: PeriodControlsProps): ReactElement {
  const { t } = useTranslation('report');
  const timeZone = useTimeZone();
  const lengthMs = to - from;
  const endAt = (end: number): void => onChange({ from: end - lengthMs, to: end });
  const shown = formatTime(to, timeZone, 'YYYY-MM-DDTHH:mm');
  return (
    <div className="report-controls">
      <Segmented
        label={t('period')}
        value={String(lengthMs)}
        options={LENGTHS.map((length) => ({
          value: String(LENGTHS_MS[length]),
          label: t(`periodLength.${length}`),
        }))}
        onChange={(ms) => onChange({ from: to - Number(ms), to })}
      />
      <div>
        <button
          type="button"
          className="icon-button"
          aria-label={t('previousPeriod')}
          onClick={() => endAt(from)}
        >
          <ChevronLeft />
        </button>
        <label className="field">
          <span>{t('ending')}</span>
          <input
            // The value is not set while the input has the focus, so that a half-typed year is not overwritten.
            ref={(input) => {
              if (input && input !== document.activeElement) input.value = shown;
            }}
            type="datetime-local"
            min="2000-01-01T00:00"
            max="2099-12-31T00:00"
            required
            onChange={({ target }) =>
              target.validity.valid && endAt(fromLocalTime(Date.parse(`${target.value}Z`), timeZone))
            }
          />
        </label>
        <button
          type="button"
          className="icon-button"
          aria-label={t('nextPeriod')}
          disabled={to > serverNow()}
          onClick={() => endAt(to + lengthMs)}
        >
          <ChevronRight />
        </button>
      </div>
    </div>
  );
}
