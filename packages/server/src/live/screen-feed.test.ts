import { expect, test } from 'vitest';
import { ScreenFeed } from './screen-feed.ts';

const value = (time, more) => ({
  sensorId: 1,
  code: 'S',
  parameter: '100',
  time,
  value: time,
  freshUntil: 9,
  ...more,
});
const timesOf = (frame) => frame.samples.map((sample) => sample.time);

function screen(snapshot = []) {
  const state = { now: 0, frames: [], acknowledge: null, disconnected: false };
  const send = (frame, done) =>
    void (state.frames.push(JSON.parse(frame.json)) && (state.acknowledge = done));
  const feed = new ScreenFeed(
    { send, gapMs: () => 50, disconnect: () => (state.disconnected = true), reload: () => feed.restart() },
    () => undefined,
    () => state.now,
  );
  feed.restart();
  feed.start(snapshot);
  const wait = (ms) => {
    state.now += ms;
    feed.flush();
  };
  return Object.assign(state, { feed, wait });
}

test('a screen that keeps up gets every value, a sample for each time', () => {
  const { feed, frames, wait, acknowledge } = screen();
  for (const one of [value(1), value(2), value(1, { parameter: '101' })]) feed.add(one);
  acknowledge();
  wait(50);
  expect(frames.map((frame) => frame.snapshot)).toEqual([true, false]);
  expect(frames[1].samples).toEqual([
    { sensor: 'S', time: 1, fresh_until: 9, values: { 100: 1, 101: 1 } },
    { sensor: 'S', time: 2, fresh_until: 9, values: { 100: 2 } },
  ]);
});

test('a screen that falls behind gets only the newest value, and is told that it missed some', () => {
  const { feed, frames, wait, acknowledge } = screen();
  for (let time = 1; time <= 100; time++) {
    feed.add(value(time));
    wait(100);
  }
  expect(frames).toHaveLength(1);
  acknowledge();
  expect([timesOf(frames[1]), frames[1].revised]).toEqual([[100], ['S']]);
});

test('a screen gets one more snapshot for values that were missed, even while it was reading one', () => {
  const open = screen();
  for (const time of [1, 2]) {
    open.feed.markMissed();
    if (time === 2) open.feed.start([value(1)]);
    open.acknowledge();
  }
  open.feed.start([value(2)]);
  open.acknowledge();
  open.wait(1000);
  expect(open.frames.map((frame) => [frame.snapshot, timesOf(frame)])).toEqual([
    [true, []],
    [true, [1]],
    [true, [2]],
    [false, []],
  ]);
});

test('a quiet plant still sends a frame every second', () => {
  const quiet = screen();
  for (let tick = 0; tick < 30; tick++) {
    quiet.acknowledge();
    quiet.wait(100);
  }
  expect(quiet.frames.map(timesOf)).toEqual([[], [], [], []]);
});

test('a screen that acknowledges nothing is disconnected after 60 s', () => {
  const silent = screen();
  expect([59_999, 1].map((ms) => (silent.wait(ms), silent.disconnected))).toEqual([false, true]);
});

test('a value that arrives while the snapshot is read is neither lost nor overwritten', () => {
  const { feed, frames, wait, acknowledge } = screen();
  acknowledge();
  feed.restart();
  feed.add(value(5));
  wait(2000);
  feed.start([value(4)]);
  expect(frames.slice(1)).toMatchObject([{ snapshot: true, samples: [{ time: 5 }] }]);
});

test('a sample is as fresh as its least fresh parameter, and names those that last longer', () => {
  const { frames } = screen(
    [20, 10, 30].map((freshUntil) => value(1, { parameter: `p${freshUntil}`, freshUntil })),
  );
  expect(frames[0].samples).toMatchObject([{ fresh_until: 10, fresh_longer: { p20: 20, p30: 30 } }]);
});

test('a value that replaces the latest takes the place of those that were waiting, and says so', () => {
  const { feed, frames, wait, acknowledge } = screen();
  for (const one of [value(90), value(90, { parameter: '101' }), value(5, { replaces: true }), value(6)])
    feed.add(one);
  acknowledge();
  wait(50);
  expect(frames[1].samples).toEqual([
    { sensor: 'S', time: 90, fresh_until: 9, values: { 101: 90 } },
    { sensor: 'S', time: 6, fresh_until: 9, values: { 100: 6 }, replaces: ['100'] },
  ]);
});
