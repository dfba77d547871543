import { RadioTower } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { GatewayFlags } from '../../components/flags.tsx';
import type { Gateway } from '../../state/plant.ts';
import { SensorCards } from './sensor-card.tsx';

const CARDS_PER_STEP = 60;

export function GatewaySection({ gateway }: { gateway: Gateway }): ReactElement {
  const { t } = useTranslation('status');
  const areas = new Set(gateway.sensors.map(({ area }) => area.name));
  return (
    <section className="gateway" data-gateway={gateway.code}>
      <header>
        <RadioTower />
        <h3>{gateway.name}</h3>
        <GatewayFlags state={gateway.state} />
        <p>{[...areas, t('sensorCount', { count: gateway.sensors.length })].join(' · ')}</p>
      </header>
      <SensorCards sensors={gateway.sensors} step={CARDS_PER_STEP} />
    </section>
  );
}
