// A raw reading's time is listed in the company's zone and, where the screen has room, in UTC too.
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { formatExactTime, formatTime, formatUtcOffset, RAW_TIME, useTimeZone } from '../../format/time.ts';

export function TimeHeadings(): ReactElement {
  const { t } = useTranslation('sensor');
  const timeZone = useTimeZone();
  const isZoned = timeZone !== 'UTC';
  return (
    <>
      {isZoned && <th scope="col">{timeZone}</th>}
      <th scope="col" className={isZoned ? 'wide-only' : undefined}>
        {t('timeUtc')}
      </th>
    </>
  );
}

/** A narrow column may break the line between the date and the time, but not at the date's hyphens. */
function DateAndTime({ text }: { text: string }): ReactElement {
  const [date, time] = text.split(' ');
  return (
    <>
      <span className="unbroken">{date}</span> {time}
    </>
  );
}

interface TimeCellsProps {
  time: number | undefined;
  withMilliseconds?: boolean;
}

export function TimeCells({ time, withMilliseconds }: TimeCellsProps): ReactElement {
  const timeZone = useTimeZone();
  const isZoned = timeZone !== 'UTC';
  const fraction = withMilliseconds && time !== undefined ? `.${String(time % 1000).padStart(3, '0')}` : '';
  return (
    <>
      {isZoned && (
        <td>
          {time === undefined ? '–' : <DateAndTime text={formatExactTime(time, timeZone) + fraction} />}{' '}
          {time !== undefined && <small>{formatUtcOffset(time, timeZone)}</small>}
        </td>
      )}
      <td className={isZoned ? 'wide-only' : undefined}>
        {time === undefined ? '–' : <DateAndTime text={formatTime(time, 'UTC', RAW_TIME) + fraction} />}
      </td>
    </>
  );
}
