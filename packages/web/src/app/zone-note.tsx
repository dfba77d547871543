import './zone-note.css';
import { floorTo, MINUTE_MS } from '@thrum/domain';
import { Globe } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { isBrowserZone } from '../lib/format-time.ts';
import { useTimeZone } from '../lib/time-zone.ts';
import { offsetName } from '../lib/zoned-time.ts';
import { useLive } from '../live/live-store.ts';
import { serverNow } from '../live/server-clock.ts';

/** Names the zone of the page's times for a reader whose browser is in another zone. */
export function ZoneNote(): ReactElement | null {
  const { t } = useTranslation('app');
  const timeZone = useTimeZone();
  // The store's clock is zero on pages that have no live feed.
  const minute = useLive(({ now }) => floorTo(now || serverNow(), MINUTE_MS));
  if (isBrowserZone(timeZone)) return null;
  const offset = offsetName(minute, timeZone);
  return (
    <p className="zone-note">
      <Globe />
      {t('shell.timeZoneNote', { zone: offset === timeZone ? timeZone : `${timeZone} (${offset})` })}
    </p>
  );
}
