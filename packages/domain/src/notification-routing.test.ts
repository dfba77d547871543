import { expect, test } from 'vitest';
import { alarmState, decideAlarmOutcome } from './alarm-state.ts';
import { DEFAULT_ALARM_SETTINGS, limitRuleFor, nextLimitState, WITHIN_LIMITS } from './limit-alarm.ts';
import {
  DEFAULT_ROUTING,
  firstDue,
  isGroupReady,
  nextNotification,
  notificationReasonOf,
  retryAt,
} from './notification-routing.ts';
import { DEFAULT_THRESHOLDS } from './thresholds.ts';

const RMS = limitRuleFor(
  '101',
  { type: 'T1', declared: [], thresholds: DEFAULT_THRESHOLDS },
  DEFAULT_ALARM_SETTINGS,
);
const steps = (values) => (second) => Object.entries(values).findLast(([from]) => second >= from)[1];
const HIGH = () => 6;

/** Simulates one sensor at 1 Hz from Monday 00:00 on, and lists each message as 'second reason'. */
function messages(seconds, valueAt, rules = {}, { actions = {}, inAreas = true } = {}) {
  const [routing, sent] = [{ ...DEFAULT_ROUTING, ...rules }, []];
  let [limit, alarm, pending] = [WITHIN_LIMITS];
  for (let second = 0; second <= seconds; second++) {
    const [now, before] = [second * 1000, limit.severity];
    limit = nextLimitState(limit, { time: now, value: valueAt(second), live: true }, RMS, now);
    const { severity } = limit;
    if (severity === null && before !== null) alarm.cleared = now;
    else if (severity !== before) {
      const outcome = decideAlarmOutcome(alarm, severity, now);
      if (outcome === 'recurred') alarm.cleared = null;
      else alarm = { severity, cleared: null, acknowledged: null, shelvedUntil: null };
      const reason = notificationReasonOf(outcome, routing);
      if (reason) pending = { reason, due: firstDue(reason, routing, now) };
    }
    if (actions[second]) Object.assign(alarm, actions[second]);
    if (!pending || pending.due > now) continue;
    if (!isGroupReady({ oldest: pending.due, newest: pending.due, messagesInLastMinute: 0 }, routing, now))
      continue;
    const routed = { ...alarm, state: alarmState(alarm, alarm.isOut, now), inAreas };
    const plantTime = { weekday: 1, hour: Math.floor(second / 3600), minute: Math.floor(second / 60) % 60 };
    const { send, next } = nextNotification(pending.reason, routed, routing, { now, date: now, plantTime });
    if (send) sent.push(`${second} ${pending.reason}`);
    pending = next;
  }
  return sent;
}

test.each([
  ['inside the dead band', (second) => 5 + 0.08 * Math.sin(second / 40)],
  ['from one reading to the next', (second) => (second % 2 ? 4 : 6)],
  ['with noise', (second) => 5 + Math.sin(second ** 2)],
  ['so slowly and widely that it clears in between', (second) => 5 + Math.sin(second / 100)],
])('a value that wavers %s for an hour makes one notification', (_, valueAt) => {
  expect(messages(3600, valueAt)).toEqual([expect.stringContaining('raised')]);
});

test('a worsened alarm is sent again, and is the first message to a channel for critical alarms', () => {
  const worsening = steps({ 0: 6, 100: 10 });
  expect(messages(200, worsening)).toEqual(['6 raised', '106 worsened']);
  expect(messages(200, worsening, { min_severity: 'critical' })).toEqual(['106 worsened']);
});

test("another area's alarm is never sent", () => {
  expect(messages(900, HIGH, { remind_minutes: 1 }, { inAreas: false })).toEqual([]);
});

test('reminders continue until the alarm is acknowledged', () => {
  const actions = { 700: { acknowledged: 1 } };
  expect(messages(3600, HIGH, { remind_minutes: 5 }, { actions })).toEqual([
    '6 raised',
    '309 reminder',
    '612 reminder',
  ]);
});

test.each([
  ['shelved', HIGH, { 10: { shelvedUntil: 1_790_000 } }],
  ['out of service', HIGH, { 10: { isOut: true }, 1790: { isOut: false } }],
  ['back to normal', steps({ 0: 6, 10: 2, 1790: 6 }), {}],
])('reminders and escalation pause while the alarm is %s', (_, valueAt, actions) => {
  expect(messages(1900, valueAt, { remind_minutes: 5 }, { actions })).toEqual(['6 raised', '1803 reminder']);
  expect(messages(1900, valueAt, { escalate_minutes: 5 }, { actions })).toEqual(['1803 escalated']);
});

test('an escalation channel gets only the alarms that nobody acknowledges in time', () => {
  const rules = { escalate_minutes: 15 };
  expect(messages(3600, HIGH, rules)).toEqual(['906 escalated']);
  expect(messages(3600, HIGH, rules, { actions: { 899: { acknowledged: 1 } } })).toEqual([]);
});

test('a shift gets nothing outside its hours, and at its start gets the alarms that are still unacknowledged', () => {
  const rules = { shifts: [{ day: 'Monday', time: '01:00 - 09:00' }] };
  expect(messages(4000, HIGH, rules)).toEqual(['3603 reminder']);
  expect(messages(4000, HIGH, rules, { actions: { 60: { acknowledged: 1 } } })).toEqual([]);
  expect(messages(60, HIGH, { shifts: [{ day: 'Sunday', time: '22:00 - 06:00' }] })).toEqual(['6 raised']);
});

/** Raises an alarm at each of these seconds, and returns the second and the size of each message. */
function groups(raised) {
  const sent = [];
  let waiting = [];
  for (let second = 0; second < 1000; second++) {
    if (raised.includes(second)) waiting.push(second * 1000);
    const messagesInLastMinute = sent.filter(([at]) => second - at < 60).length;
    const group = { oldest: waiting[0], newest: waiting.at(-1), messagesInLastMinute };
    if (waiting.length === 0 || !isGroupReady(group, DEFAULT_ROUTING, second * 1000)) continue;
    sent.push([second, waiting.length]);
    waiting = [];
  }
  return sent;
}
const everyFew = (count, seconds) => Array.from({ length: count }, (_, place) => place * seconds);

test('a flood is one message, an endless one is not delayed for ever, and a trickle makes three a minute', () => {
  expect(groups(everyFew(25, 1))).toEqual([[27, 25]]);
  expect(groups(everyFew(500, 1))[0]).toEqual([33, 34]);
  expect(groups(everyFew(12, 5)).map(([, size]) => size)).toEqual([1, 1, 1, 9]);
});

test('retries slow down to five minutes, and end when the message expires', () => {
  expect([1, 2, 3, 7, 2000].map((attempts) => retryAt(attempts, Infinity, 0) / 1000)).toEqual([
    5, 10, 20, 300, 300,
  ]);
  expect(retryAt(3, 19_000, 0)).toBeNull();
});
