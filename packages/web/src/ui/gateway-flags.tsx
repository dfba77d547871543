import type { GatewayState } from '@thrum/protocol';
import { ClockAlert, Hourglass, WifiOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';

const ICONS = { offline: WifiOff, wrong: ClockAlert, late: Hourglass };

/** What is amiss with a gateway. One in order shows nothing. */
export function GatewayFlags({ state }: { state: GatewayState | undefined }): ReactElement[] {
  const { t } = useTranslation('gateways');
  return [state?.status, state?.clock]
    .filter((flag) => flag === 'offline' || flag === 'wrong' || flag === 'late')
    .map((flag) => {
      const Icon = ICONS[flag];
      return (
        <span key={flag} className="flag" title={t(`flag.${flag}Hint`)}>
          <Icon />
          {t(`flag.${flag}`)}
        </span>
      );
    });
}
