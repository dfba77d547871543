import { DatabaseZap, Unplug, WifiOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { formatTime } from '../lib/format-time.ts';
import { useTimeZone } from '../lib/time-zone.ts';
import { useLive } from '../live/live-store.ts';
import { OutageBanner } from '../ui/banner.tsx';
import { useOutageWords } from '../ui/outage-words.ts';

export function OutageBanners(): ReactElement | null {
  const { t } = useTranslation();
  const timeZone = useTimeZone();
  const link = useLive((state) => state.link);
  const outage = useOutageWords();

  if (link.status === 'lost') {
    return (
      <OutageBanner
        icon={WifiOff}
        title={t('outage.lost', { since: formatTime(link.since, timeZone, 'DD-MM-YYYY HH:mm:ss') })}
      >
        {t('outage.lostEffect')}
      </OutageBanner>
    );
  }
  return (
    outage && (
      <OutageBanner icon={outage.cause === 'broker' ? Unplug : DatabaseZap} title={outage.title}>
        {outage.remedy ?? t(outage.isTotal ? 'outage.troubleEffect' : 'outage.partialEffect')}
      </OutageBanner>
    )
  );
}
