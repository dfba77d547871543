import { useTranslation } from 'react-i18next';
import { useLive } from '../live/live-store.ts';
import { useBrokerOutage, useStorageOutage } from '../live/outages.ts';

interface OutageWords {
  cause: 'broker' | 'storage' | 'cache';
  title: string;
  /** No reading at all can reach this screen. */
  isTotal: boolean;
  /** What can be done about it from within Thrum. */
  remedy?: string;
}

/** Why readings cannot reach this screen although the server can, or null if they can. */
export function useOutageWords(): OutageWords | null {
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
