import { expect, it } from 'vitest';
import { ChangeCounts } from './change-counts.ts';

const reportOf = (counts) => [{ node: 'other', changes: JSON.parse(JSON.stringify(counts.own)) }];

it('gives each change that no call told of, once', () => {
  const [here, other] = [new ChangeCounts(), new ChangeCounts()];
  here.hear('other', 1, other.count(1));
  other.count(2);
  other.count('brokers');

  expect([...here.missedFrom(reportOf(other)).subjects]).toEqual([2, 'brokers']);
  expect([...here.missedFrom(reportOf(other)).subjects]).toEqual([]);
});

it('says once that a node has gone, even one that had changed nothing', () => {
  const here = new ChangeCounts();
  const rounds = [reportOf(new ChangeCounts()), [], []];
  expect(rounds.map((peers) => here.missedFrom(peers).isPeerGone)).toEqual([false, true, false]);
});
