import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['packages/*/src/**/*.test.{ts,tsx}', 'simulator/src/**/*.test.ts', 'scripts/*.test.ts'],
    // Many suites start real servers, so waits are generous; none of them measures speed.
    testTimeout: 60_000,
    hookTimeout: 90_000,
    expect: { poll: { timeout: 20_000, interval: 50 } },
    // One more than two cores, since many tests only wait.
    maxWorkers: 3,
    // Loading the server and Playwright anew for each file would take a tenth of the run.
    isolate: false,
  },
});
