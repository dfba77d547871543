import fc from 'fast-check';
import { expect, test } from 'vitest';
import { nextMove } from './balance-leases.ts';

/** The free leases have been free since time 0. */
const leases = (own, allBrokerIds, free, ...peers) => ({
  own: new Set(own),
  allBrokerIds,
  freeSince: new Map(free.map((id) => [id, 0])),
  peers: peers.map((brokerIds) => ({ brokerIds })),
});

test('a node alone takes every lease, and releases that of a deleted broker', () => {
  expect(nextMove(leases([7], [0, 1, 2], [0, 1, 2]), 0)).toEqual({ take: [0, 1, 2], release: [7] });
});

test('a new broker is left to the node with fewer leases, but not for long', () => {
  expect([0, 2000].map((now) => nextMove(leases([0], [0, 1], [1], []), now).take)).toEqual([[], [1]]);
});

test('from any start, the leases are soon all taken and evenly shared, and then stay where they are', () => {
  const start = fc.tuple(
    fc.integer({ min: 1, max: 5 }),
    fc.array(fc.nat(5), { minLength: 1, maxLength: 12 }),
  );
  const settles = fc.property(start, ([count, owners]) => {
    const ids = owners.map((_, id) => id);
    const nodes = Array.from(
      { length: count },
      (_, node) => new Set(ids.filter((id) => owners[id] === node)),
    );
    let moves;
    for (let turn = 0; turn < 30; turn++) {
      moves = nodes.flatMap((own) => {
        const free = ids.filter((id) => !nodes.some((node) => node.has(id)));
        const peers = nodes.filter((node) => node !== own).map((node) => [...node]);
        const { take, release } = nextMove(leases(own, ids, free, ...peers), 0);
        for (const id of take) own.add(id);
        for (const id of release) own.delete(id);
        return [...take, ...release];
      });
    }
    const sizes = nodes.map(({ size }) => size);
    expect([moves, sizes.reduce((sum, size) => sum + size)]).toEqual([[], ids.length]);
    expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThan(2);
  });
  fc.assert(settles, { seed: 3, numRuns: 300 });
});
