import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useMembership } from '../../state/session.ts';
import { QrCode } from '../../ui/qr-code.tsx';
import { fillRoute, NO_MACHINE, SCAN_ROUTE } from './label-address.ts';
import type { Label } from './label-filter.tsx';

export function LabelSheet({ labels, publicUrl }: { labels: Label[]; publicUrl: string }): ReactElement {
  const { t } = useTranslation('labels');
  const company = useMembership()?.key ?? '';
  return (
    <ul className="label-sheet">
      {labels.map(({ sensor: { code, name, area }, machine }) => (
        <li key={code}>
          <QrCode
            text={
              publicUrl +
              fillRoute(SCAN_ROUTE, { company, device: machine?.uuid ?? NO_MACHINE, sensor: code })
            }
            label={t('qrCodeOf', { name })}
          />
          <div>
            <strong>{name}</strong>
            {name !== code && <code>{code}</code>}
            {machine && <p>{machine.name}</p>}
            <p>{area.name}</p>
          </div>
        </li>
      ))}
    </ul>
  );
}
