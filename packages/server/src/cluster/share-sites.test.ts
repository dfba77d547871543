import fc from 'fast-check';
import { expect, test } from 'vitest';
import { nextMove } from './share-sites.ts';

const round = (sites, free, ...peers) => ({ sites, free, peers: peers.map((held) => ({ sites: held })) });
const justFreed = () => 0;

test('a node alone takes every site, and lets a deleted one go', () => {
  expect(nextMove(new Set([7]), round([0, 1, 2], [0, 1, 2]), justFreed)).toEqual({
    take: [0, 1, 2],
    giveUp: [7],
  });
});

test('a new site is left to the node with fewer, but not for long', () => {
  const state = round([0, 1], [1], []);
  expect([justFreed, () => 2000].map((freeFor) => nextMove(new Set([0]), state, freeFor).take)).toEqual([
    [],
    [1],
  ]);
});

test('from any start, every site is soon held, evenly, and then stays where it is', () => {
  const start = fc.tuple(
    fc.integer({ min: 1, max: 5 }),
    fc.array(fc.nat(5), { minLength: 1, maxLength: 12 }),
  );
  const settles = fc.property(start, ([count, owners]) => {
    const sites = owners.map((_, site) => site);
    const nodes = Array.from(
      { length: count },
      (_, node) => new Set(sites.filter((site) => owners[site] === node)),
    );
    let moves;
    for (let turn = 0; turn < 30; turn++) {
      moves = nodes.flatMap((held) => {
        const free = sites.filter((site) => !nodes.some((node) => node.has(site)));
        const peers = nodes.filter((node) => node !== held).map((node) => [...node]);
        const { take, giveUp } = nextMove(held, round(sites, free, ...peers), justFreed);
        for (const site of take) held.add(site);
        for (const site of giveUp) held.delete(site);
        return [...take, ...giveUp];
      });
    }
    const sizes = nodes.map(({ size }) => size);
    expect([moves, sizes.reduce((sum, size) => sum + size)]).toEqual([[], sites.length]);
    expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThan(2);
  });
  fc.assert(settles, { seed: 3, numRuns: 300 });
});
