import { useTranslation } from 'react-i18next';
import { formatAge } from '../lib/format-time.ts';
import { useLive } from '../live/live-store.ts';

/** How long ago `time` was on the server's clock. A component of its own, so that only this text ticks. */
export function Age({ time, short = false }: { time: number; short?: boolean }): string {
  const { i18n } = useTranslation();
  const now = useLive((state) => state.now);
  return formatAge(now - time, i18n.language, short ? 'narrow' : 'long');
}
