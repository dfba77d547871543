// MQTT topic filters: + stands for one level, and a last # for any number, also none.
import { msg, type Translatable } from '@thrum/domain';
import { TOPIC_ROOT } from './topics.ts';

export const SPARKPLUG_ROOT = 'spBv1.0';

/** Whether every topic of the inner filter matches the outer one. A topic is a filter of itself alone. */
export function covers(outer: string, inner: string): boolean {
  const [wide, narrow] = [outer.split('/'), inner.split('/')];
  for (const [place, level] of wide.entries()) {
    if (level === '#') return true;
    const other = narrow[place];
    if (other === undefined || other === '#' || (level !== '+' && level !== other)) return false;
  }
  return wide.length === narrow.length;
}

/** Whether some topic matches both. */
export function overlaps(one: string, other: string): boolean {
  const [left, right] = [one.split('/'), other.split('/')];
  for (let place = 0; place < Math.max(left.length, right.length); place++) {
    const [a, b] = [left[place], right[place]];
    if (a === '#' || b === '#') return true;
    if (a === undefined || b === undefined || (a !== b && a !== '+' && b !== '+')) return false;
  }
  return true;
}

/** Those that no other covers. A broker may deliver a message once for each filter that it matches. */
export function widest(filters: Iterable<string>): string[] {
  const all = [...new Set(filters)];
  return all.filter((filter) => !all.some((other) => other !== filter && covers(other, filter)));
}

/** Why this filter cannot be mapped or granted, or null if it can. */
export function filterProblem(filter: string): Translatable | null {
  const levels = filter.split('/');
  const isMisplaced = (level: string, place: number): boolean =>
    /[+#]/.test(level) && level !== '+' && (level !== '#' || place < levels.length - 1);
  if (levels.some(isMisplaced) || /\p{Cc}/u.test(filter)) return msg('validation:topicFilter.malformed');
  if (filter.startsWith('$') || overlaps(filter, `${TOPIC_ROOT}/#`))
    return msg('validation:topicFilter.reservedRoot');
  return null;
}
