import type { BrokerAddress } from './broker-address.ts';
import { BrokerConnection } from './broker-connection.ts';
import { type Message, statusMessage } from './messages.ts';
import type { Gateway } from './plant.ts';
import type { Simulation } from './simulation.ts';

const MAX_CONNECTIONS = 100;

/** An uplink is a connection with the gateways that publish through it. */
export interface Uplink {
  connection: BrokerConnection;
  gateways: Gateway[];
}

/** Each gateway gets its own connection, unless there are so many that they must share. */
function groupGateways(gateways: Gateway[]): Gateway[][] {
  const size = Math.ceil(gateways.length / MAX_CONNECTIONS);
  return Array.from({ length: Math.ceil(gateways.length / size) }, (_, group) =>
    gateways.slice(group * size, (group + 1) * size),
  );
}

function statuses(company: string, gateways: Gateway[], status: 'online' | 'offline'): Message[] {
  return gateways.map((gateway) => statusMessage(company, gateway, status));
}

/** Publishes every gateway as offline, and disconnects. */
export async function closeUplinks(company: string, uplinks: Uplink[]): Promise<void> {
  await Promise.all(
    uplinks.map(({ connection, gateways }) => connection.close(statuses(company, gateways, 'offline'))),
  );
}

/** Connects and publishes every gateway as online. `onChange` is called at the first loss and the last reconnect. */
export async function openUplinks(
  { company, plant }: Simulation,
  address: BrokerAddress,
  onChange: (connected: boolean) => void,
): Promise<Uplink[]> {
  let lost = 0;
  const onConnectionChange = (connected: boolean): void => {
    lost += connected ? -1 : 1;
    if (lost === (connected ? 0 : 1)) onChange(connected);
  };

  const uplinks: Uplink[] = [];
  const open = (gateways: Gateway[]): Promise<void> => {
    // A connection has only one will, so gateways that share a connection get none.
    const will = gateways.length === 1 ? statuses(company, gateways, 'offline')[0] : undefined;
    const connection = new BrokerConnection({ address, will, onChange: onConnectionChange });
    uplinks.push({ connection, gateways });
    return connection.open(statuses(company, gateways, 'online'));
  };

  const groups = groupGateways(plant.gateways);
  try {
    // One connection opens first, so that a wrong password costs one refusal and not a hundred.
    await Promise.all(groups.slice(0, 1).map(open));
    await Promise.all(groups.slice(1).map(open));
  } catch (error) {
    await closeUplinks(company, uplinks);
    throw error;
  }
  return uplinks;
}
