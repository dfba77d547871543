import { DAY_MS } from '@thrum/domain';
import { DatabaseZap, type LucideIcon, RadioTower, Unplug, WifiOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useOutageTexts } from '../../components/outage-texts.ts';
import { formatTime, useTimeZone } from '../../format/time.ts';
import { useLive } from '../../live/live-store.ts';
import type { Group } from './wall-plant.ts';

const MAX_NAMED = 3;

function Notice({
  cause,
  icon: Icon,
  title,
  detail,
}: {
  cause: string;
  icon: LucideIcon;
  title: string;
  detail: string;
}): ReactElement {
  return (
    <p className="wall-notice" role="alert" data-cause={cause}>
      <Icon />
      <strong>{title}</strong>
      <span>{detail}</span>
    </p>
  );
}

/** The notice names the first broken connection on the way from the screen to the sensors. */
export function OutageNotice({ silent }: { silent: Group[] }): ReactElement | null {
  const { t } = useTranslation('wall');
  const timeZone = useTimeZone();
  const outage = useOutageTexts();
  const lostSince = useLive(({ link, now }) => {
    if (link.status !== 'lost') return null;
    return formatTime(link.since, timeZone, now - link.since < DAY_MS / 2 ? 'HH:mm:ss' : 'DD-MM-YYYY HH:mm');
  });

  if (lostSince !== null)
    return (
      <Notice
        cause="server"
        icon={WifiOff}
        title={t('connectionLost', { since: lostSince })}
        detail={t('connectionLostEffect')}
      />
    );
  if (outage)
    return (
      <Notice
        cause={outage.cause}
        icon={outage.cause === 'broker' ? Unplug : DatabaseZap}
        title={outage.title}
        detail={t(outage.isTotal ? 'totalOutageEffect' : 'partialOutageEffect')}
      />
    );
  if (silent.length === 0) return null;
  const names = silent
    .slice(0, MAX_NAMED)
    .map(({ name }) => name)
    .join(', ');
  return (
    <Notice
      cause="gateway"
      icon={RadioTower}
      title={t('silentGateways', { count: silent.length })}
      detail={silent.length > MAX_NAMED ? `${names}, …` : names}
    />
  );
}
