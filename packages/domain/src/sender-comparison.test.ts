import { expect, test } from 'vitest';
import { isFarApart } from './split-review.ts';
import { SenderComparison } from './sender-comparison.ts';

const rowOf = (n, lagMs = 0) => {
  const time = n * 1000 + lagMs;
  return { time, at: time, values: [{ parameter: '101', value: 2 + n / 100 }] };
};
const OWNER_STATUS = { owner: 'A', isOwnerLive: true, isIntervalKnown: true, disagree: () => false };

test('a gateway that was found to deliver the same readings 2 s later is not split off again', () => {
  const senders = new SenderComparison('A', [rowOf(0), rowOf(1), rowOf(2)], 1000);
  senders.trust('B', rowOf(0, 2000));
  for (let n = 3; n < 20; n++) {
    senders.record('A', rowOf(n));
    expect(senders.classify('B', rowOf(n - 2, 2000), OWNER_STATUS)).toBe('copy');
  }
});

test.for([
  ['far apart', 20],
  ['close', 2.2],
])(
  'two sensors with one temperature and a topic for each parameter are told apart by an RMS that is %s',
  ([, rms]) => {
    const senders = new SenderComparison('A', [], 1000);
    const status = { ...OWNER_STATUS, disagree: isFarApart };
    const kinds = [0, 1000, 2000, 3000].flatMap((at) => {
      const row = (parameter, value, lagMs) => ({
        time: at + lagMs,
        at: at + lagMs,
        values: [{ parameter, value }],
      });
      for (const own of [row('100', 50, 0), row('101', 2, 0)]) senders.record('A', own);
      return [row('100', 50, -40), row('101', rms, -40)].map((one) => senders.classify('B', one, status));
    });
    expect(kinds).toContain('other sensor');
  },
);
