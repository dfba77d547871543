import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { formatAge, formatTime, useTimeZone } from '../format/time.ts';
import { useLive } from '../live/live-store.ts';

/** Shows how long ago `time` was on the server's clock. As a separate component, only this text renders every second. */
export function Age({ time, short = false }: { time: number; short?: boolean }): string {
  const { i18n } = useTranslation();
  const now = useLive((state) => state.now);
  return formatAge(now - time, i18n.language, short ? 'narrow' : 'long');
}

export function LastUpdate({ time }: { time: number | null }): ReactElement {
  const { t } = useTranslation('common');
  const timeZone = useTimeZone();
  return (
    <span className="last-update">
      {t('lastUpdate')}{' '}
      {time === null ? (
        '–'
      ) : (
        <time dateTime={new Date(time).toISOString()}>{formatTime(time, timeZone)}</time>
      )}
    </span>
  );
}
