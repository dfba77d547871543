import type { ReportPeriod } from '@thrum/protocol';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { formatTime, fromLocalTime, useTimeZone } from '../../format/time.ts';
import { serverNow } from '../../live/live-store.ts';
import { Segmented } from '../../ui/segmented.tsx';
import { type Length, LENGTHS_MS } from './period.ts';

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
