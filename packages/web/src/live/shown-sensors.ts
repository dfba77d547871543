// Components register the sensors whose values they show, and the tab subscribes to those alone.
import { useEffect } from 'react';
import { coalesce } from '../lib/async.ts';

/** While a list scrolls, its new rows are asked for together. */
const SEND_INTERVAL_MS = 50;
/** A sensor that is no longer shown costs little, so it waits for the next change or for this long. */
const LINGER_MS = 2000;

const viewCounts = new Map<string, number>();
let onChange: ((code: string) => void) | undefined;

/** The sensor's values arrive until the returned function is called. */
export function showSensor(code: string): () => void {
  viewCounts.set(code, (viewCounts.get(code) ?? 0) + 1);
  onChange?.(code);
  return () => {
    const left = (viewCounts.get(code) ?? 1) - 1;
    if (left > 0) viewCounts.set(code, left);
    else viewCounts.delete(code);
    onChange?.(code);
  };
}

export function useShownSensor(code: string | null): void {
  useEffect(() => (code === null ? undefined : showSensor(code)), [code]);
}

export const shownSensors = (): Set<string> => new Set(viewCounts.keys());

/** Calls `send` when the sensors that are shown differ from the `subscribed` ones, until the returned function is called. */
export function followShownSensors(subscribed: () => ReadonlySet<string>, send: () => void): () => void {
  let lingering: ReturnType<typeof setTimeout> | undefined;
  let isStopped = false;
  const sendSoon = coalesce(async () => {
    // All the components of one render have registered by the next microtask.
    await Promise.resolve();
    clearTimeout(lingering);
    lingering = undefined;
    if (!isStopped) send();
  }, SEND_INTERVAL_MS);

  onChange = (code) => {
    const isShown = viewCounts.has(code);
    if (isShown === subscribed().has(code)) return;
    if (isShown) sendSoon();
    else lingering ??= setTimeout(sendSoon, LINGER_MS);
  };
  return () => {
    isStopped = true;
    onChange = undefined;
    clearTimeout(lingering);
  };
}
