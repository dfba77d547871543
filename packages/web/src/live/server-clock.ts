// The browser's own clock serves only until the first frame, before which there is nothing to judge.
let anchor = { server: Date.now(), monotonic: performance.now() };

export function setServerClock(now: number): void {
  anchor = { server: now, monotonic: performance.now() };
}

/** The server's clock, carried forward by elapsed time, which a wrong or changed local clock cannot move. */
export function serverNow(): number {
  return Math.round(anchor.server + performance.now() - anchor.monotonic);
}
