import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useLive } from '../live/live-store.ts';
import { useOutageWords } from '../ui/outage-words.ts';

export function LinkIndicator(): ReactElement {
  const { t } = useTranslation('app');
  const outage = useOutageWords();
  const status = useLive(({ link }) => (outage?.isTotal ? 'lost' : link.status));
  return (
    <span className="link-indicator" data-link={status}>
      {t(`liveConnection.${status}`)}
    </span>
  );
}
