import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useLive } from '../live/live-store.ts';

export function LinkIndicator(): ReactElement {
  const { t } = useTranslation();
  const status = useLive(({ link, trouble }) => (trouble ? 'lost' : link.status));
  return (
    <span className="link-indicator" data-link={status}>
      {t(`link.${status}`)}
    </span>
  );
}
