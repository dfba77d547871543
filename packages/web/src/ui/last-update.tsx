import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { formatTime } from '../lib/format-time.ts';
import { useTimeZone } from '../lib/time-zone.ts';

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
