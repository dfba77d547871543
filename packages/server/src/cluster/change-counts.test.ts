import { expect, it } from 'vitest';
import { ChangeCounter } from './change-counts.ts';

const reportOf = (counts) => [{ nodeId: 'other', changes: JSON.parse(JSON.stringify(counts.own)) }];

it('a change that no call announced is returned once', () => {
  const [here, other] = [new ChangeCounter(), new ChangeCounter()];
  here.note('other', 1, other.count(1));
  other.count(2);
  other.count('brokers');

  expect([...here.takeMissed(reportOf(other)).subjects]).toEqual([2, 'brokers']);
  expect([...here.takeMissed(reportOf(other)).subjects]).toEqual([]);
});

it('a node that has gone is reported once, even if it had changed nothing', () => {
  const here = new ChangeCounter();
  const rounds = [reportOf(new ChangeCounter()), [], []];
  expect(rounds.map((peers) => here.takeMissed(peers).isPeerGone)).toEqual([false, true, false]);
});
