import './listing.css';
import type { GatewayState } from '@thrum/protocol';
import { CircleHelp, Minus, Unplug, Wifi, WifiHigh } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Named } from '../lib/plant.ts';
import { useLive } from '../live/live-store.ts';
import { useControlTexts } from './texts.ts';

const ICONS = {
  connected: Wifi,
  partly: WifiHigh,
  disconnected: Unplug,
  noSensors: Minus,
  unknown: CircleHelp,
};

function connectionOf(live: number, count: number, status: GatewayState['status']): keyof typeof ICONS {
  if (status === 'offline') return 'disconnected';
  if (count === 0) return status === 'online' ? 'connected' : 'noSensors';
  if (live === count) return 'connected';
  return live > 0 || status === 'online' ? 'partly' : 'disconnected';
}

interface ConnectionStateProps {
  sensors: readonly Named[];
  /** What a gateway last said of itself. */
  status?: GatewayState['status'];
}

/** Whether a machine or a gateway is being heard. A screen that has lost the server cannot tell. */
export function ConnectionState({ sensors, status = null }: ConnectionStateProps): ReactElement {
  const text = useControlTexts();
  const linked = useLive(({ link }) => link.status === 'live');
  const live = useLive((state) => sensors.filter(({ code }) => state.sensors.get(code)?.fresh).length);
  const connection = linked ? connectionOf(live, sensors.length, status) : 'unknown';
  const Icon = ICONS[connection];
  return (
    <span className="connection" data-connection={connection}>
      <Icon />
      {text(connection, { live, total: sensors.length })}
    </span>
  );
}
