import type { BrokerAddress } from './broker-address.ts';
import { BrokerLink } from './broker-link.ts';
import { type Message, statusMessage } from './messages.ts';
import type { Gateway } from './plant.ts';
import type { Simulation } from './simulation.ts';

const MAX_CONNECTIONS = 100;

/** A connection and the gateways that publish through it. */
export interface Uplink {
  link: BrokerLink;
  gateways: Gateway[];
}

/** A connection for each gateway, until there are too many and they share. */
function groupGateways(gateways: Gateway[]): Gateway[][] {
  const size = Math.ceil(gateways.length / MAX_CONNECTIONS);
  return Array.from({ length: Math.ceil(gateways.length / size) }, (_, group) =>
    gateways.slice(group * size, (group + 1) * size),
  );
}

function statuses(company: string, gateways: Gateway[], status: 'online' | 'offline'): Message[] {
  return gateways.map((gateway) => statusMessage(company, gateway, status));
}

/** Announces every gateway offline and disconnects. */
export async function closeUplinks(company: string, uplinks: Uplink[]): Promise<void> {
  await Promise.all(uplinks.map(({ link, gateways }) => link.close(statuses(company, gateways, 'offline'))));
}

/** Connects and announces every gateway online. `onChange` hears of the first loss and the last return. */
export async function openUplinks(
  { company, plant }: Simulation,
  address: BrokerAddress,
  onChange: (connected: boolean) => void,
): Promise<Uplink[]> {
  let lost = 0;
  const onLinkChange = (connected: boolean): void => {
    lost += connected ? -1 : 1;
    if (lost === (connected ? 0 : 1)) onChange(connected);
  };

  const uplinks: Uplink[] = [];
  const open = (gateways: Gateway[]): Promise<void> => {
    // A connection has one will, which cannot speak for several gateways.
    const will = gateways.length === 1 ? statuses(company, gateways, 'offline')[0] : undefined;
    const link = new BrokerLink({ address, will, onChange: onLinkChange });
    uplinks.push({ link, gateways });
    return link.open(statuses(company, gateways, 'online'));
  };

  const groups = groupGateways(plant.gateways);
  try {
    // One goes ahead, so that a wrong password costs one refusal and not a hundred.
    await Promise.all(groups.slice(0, 1).map(open));
    await Promise.all(groups.slice(1).map(open));
  } catch (error) {
    await closeUplinks(company, uplinks);
    throw error;
  }
  return uplinks;
}
