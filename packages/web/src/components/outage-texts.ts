import { useTranslation } from 'react-i18next';
import { useLive } from '../live/live-store.ts';
import { useBrokerOutage, useStorageOutage } from '../live/outages.ts';

interface OutageTexts {
  cause: 'broker' | 'storage' | 'cache';
  title: string;
  /** No reading at all can reach this screen. */
  isTotal: boolean;
  /** The remedy says what a user can do about the outage from within Thrum. */
  remedy?: string;
}

/** Explains why readings do not arrive although the server is reachable. The result is null if they do arrive. */
export function useOutageTexts(): OutageTexts | null {
  const { t } = useTranslation('status');
  const trouble = useLive((state) => state.trouble);
  const outage = useBrokerOutage();
  const storage = useStorageOutage();
  if (storage === 'disk')
    return { cause: 'storage', title: t('outage.disk'), isTotal: true, remedy: t('outage.diskRemedy') };
  if (trouble && trouble !== 'broker')
    return { cause: trouble, title: t(`outage.${storage ?? trouble}`), isTotal: true };
  if (!outage) return null;
  const { names, isTotal } = outage;
  const title = names.every((name) => name === null)
    ? t('outage.broker')
    : t('outage.namedBrokers', { names: names.map((name) => name ?? t('outage.mainBroker')) });
  return { cause: 'broker', title, isTotal };
}
