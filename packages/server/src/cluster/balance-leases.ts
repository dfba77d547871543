import type { BrokerLeases, Peer } from './broker-leases.ts';

/** A lease that has been free for this long goes to any node, whatever its share. */
const UNCLAIMED_MS = 2000;

type Leases = Pick<BrokerLeases, 'own' | 'allBrokerIds' | 'freeSince'> & { peers: Pick<Peer, 'brokerIds'>[] };

export interface LeaseMove {
  take: number[];
  release: number[];
}

/**
 * Each node aims at an equal share of the leases. A node with too many releases its newest, one at a time, and only
 * while another node has at least two fewer, so that no lease goes back and forth.
 */
export function nextMove({ own, peers, allBrokerIds, freeSince }: Leases, now: number): LeaseMove {
  const kept = allBrokerIds.filter((id) => own.has(id));
  const deleted = [...own].filter((id) => !allBrokerIds.includes(id));
  const fewest = Math.min(...peers.map(({ brokerIds }) => brokerIds.length));
  const share = Math.ceil(allBrokerIds.length / (peers.length + 1));

  const take: number[] = [];
  for (const [id, since] of freeSince) {
    const count = kept.length + take.length;
    if ((count < share && count <= fewest) || now - since >= UNCLAIMED_MS) take.push(id);
  }
  const isUneven = freeSince.size === 0 && kept.length >= fewest + 2;
  return { take, release: deleted.concat(isUneven ? kept.slice(-1) : []) };
}
