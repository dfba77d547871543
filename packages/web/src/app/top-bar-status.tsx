import { floorTo, MINUTE_MS } from '@thrum/domain';
import { DatabaseZap, Globe, Unplug, WifiOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { useOutageTexts } from '../components/outage-texts.ts';
import { formatTime, formatUtcOffset, isBrowserZone, useTimeZone } from '../format/time.ts';
import { serverNow, useLive } from '../live/live-store.ts';
import { paths } from '../routing/paths.ts';
import { useUser } from '../state/session.ts';
import { OutageBanner } from '../ui/banner.tsx';

export function OutageBanners(): ReactElement | null {
  const { t } = useTranslation('status');
  const timeZone = useTimeZone();
  const link = useLive((state) => state.link);
  const outage = useOutageTexts();
  const isSuperadmin = useUser()?.superadmin;

  if (link.status === 'lost') {
    return (
      <OutageBanner
        icon={WifiOff}
        title={t('outage.connectionLost', { since: formatTime(link.since, timeZone, 'DD-MM-YYYY HH:mm:ss') })}
      >
        {t('outage.connectionLostEffect')}
      </OutageBanner>
    );
  }
  return (
    outage && (
      <OutageBanner icon={outage.cause === 'broker' ? Unplug : DatabaseZap} title={outage.title}>
        {outage.remedy && isSuperadmin ? (
          <Link to={paths.storage}>{outage.remedy}</Link>
        ) : (
          (outage.remedy ?? t(outage.isTotal ? 'outage.totalEffect' : 'outage.partialEffect'))
        )}
      </OutageBanner>
    )
  );
}

export function LinkIndicator(): ReactElement {
  const { t } = useTranslation('app');
  const outage = useOutageTexts();
  const status = useLive(({ link }) => (outage?.isTotal ? 'lost' : link.status));
  return (
    <span className="link-indicator" data-link={status}>
      {t(`liveConnection.${status}`)}
    </span>
  );
}

/** Names the page's time zone, but only if the browser is in another one. */
export function ZoneNote(): ReactElement | null {
  const { t } = useTranslation('app');
  const timeZone = useTimeZone();
  // The store's clock is zero on pages that have no live feed.
  const minute = useLive(({ now }) => floorTo(now || serverNow(), MINUTE_MS));
  if (isBrowserZone(timeZone)) return null;
  const offset = formatUtcOffset(minute, timeZone);
  return (
    <p className="zone-note">
      <Globe />
      {t('shell.timeZoneNote', { zone: offset === timeZone ? timeZone : `${timeZone} (${offset})` })}
    </p>
  );
}
