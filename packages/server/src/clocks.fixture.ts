import { afterAll, beforeAll } from 'vitest';

/** Moves the clocks of a server that runs in the test's own process. Timers keep their real pace. */
export function useMovableClocks() {
  const offsets = { passed: 0, stepped: 0 };
  const [wall, monotonic] = [Date.now, performance.now.bind(performance)];
  // A spy would keep a record of every call.
  beforeAll(() => {
    Date.now = () => wall() + offsets.passed + offsets.stepped;
    performance.now = () => monotonic() + offsets.passed;
  });
  afterAll(() => {
    Date.now = wall;
    delete performance.now;
  });
  return {
    /** Lets this much time pass at once, on both clocks. */
    pass: (ms) => void (offsets.passed += ms),
    /** Sets the wall clock this far from the true time. */
    step: (ms) => void (offsets.stepped = ms),
  };
}
