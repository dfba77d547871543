// This script runs in the wall's page. It counts the samples that reach the page, and the tasks over 50 ms.
const probe = (globalThis.probe = { updates: 0, longTasks: [] });
new globalThis.PerformanceObserver((list) =>
  probe.longTasks.push(...list.getEntries().map(({ duration }) => duration)),
).observe({ type: 'longtask' });
globalThis.WebSocket = class extends globalThis.WebSocket {
  constructor(...args) {
    super(...args);
    this.addEventListener('message', ({ data }) => (probe.updates += data.split('"fresh_until"').length - 1));
  }
};
