import type { Round } from './seat.ts';

/** A site that nobody has taken by then goes to any node, whatever its share. */
const UNCLAIMED_MS = 2000;

export interface Move {
  take: number[];
  giveUp: number[];
}

/**
 * Each node aims at its share of the sites. One with too many gives up its newest, a round at a time, and only
 * while another has at least two fewer, so that no site goes back and forth.
 */
export function nextMove(
  held: ReadonlySet<number>,
  { peers, sites, free }: Round<{ sites: number[] }>,
  freeForMs: (site: number) => number,
): Move {
  const kept = sites.filter((site) => held.has(site));
  const deleted = [...held].filter((site) => !sites.includes(site));
  const fewest = Math.min(...peers.map((peer) => peer.sites.length));
  const share = Math.ceil(sites.length / (peers.length + 1));

  const take: number[] = [];
  for (const site of free) {
    const count = kept.length + take.length;
    if ((count < share && count <= fewest) || freeForMs(site) >= UNCLAIMED_MS) take.push(site);
  }
  const isUneven = free.length === 0 && kept.length >= fewest + 2;
  return { take, giveUp: deleted.concat(isUneven ? kept.slice(-1) : []) };
}
