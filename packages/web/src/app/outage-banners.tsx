import { DatabaseZap, Unplug, WifiOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { formatTime } from '../lib/format-time.ts';
import { paths } from '../lib/paths.ts';
import { useUser } from '../lib/session.ts';
import { useTimeZone } from '../lib/time-zone.ts';
import { useLive } from '../live/live-store.ts';
import { OutageBanner } from '../ui/banner.tsx';
import { useOutageWords } from '../ui/outage-words.ts';

export function OutageBanners(): ReactElement | null {
  const { t } = useTranslation('status');
  const timeZone = useTimeZone();
  const link = useLive((state) => state.link);
  const outage = useOutageWords();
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
