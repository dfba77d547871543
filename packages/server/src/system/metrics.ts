// Every figure is read at the scrape from counts that are kept anyway, so a reading pays nothing for them.
import { collectDefaultMetrics, Counter, Gauge, Registry } from 'prom-client';
import type { SystemParts } from './system-routes.ts';

export interface MetricSources extends Pick<SystemParts, 'state' | 'version'> {
  screens: () => number;
}

let processRegistry: Registry | undefined;

/** From the first scrape on, since watching the event loop costs a little and cannot be stopped. */
function ofProcess(): Registry {
  if (!processRegistry) collectDefaultMetrics({ register: (processRegistry = new Registry()) });
  return processRegistry;
}

export function readMetrics(sources: MetricSources): Registry {
  const state = sources.state();
  const registry = Registry.merge([ofProcess()]);
  const described = (name: string, help: string): { name: string; help: string; registers: Registry[] } => ({
    name: `thrum_${name}`,
    help,
    registers: [registry],
  });
  const total = (name: string, help: string, value: number): void =>
    new Counter(described(`${name}_total`, help)).inc(value);
  const gauge = (name: string, help: string, value: number | boolean): void =>
    new Gauge(described(name, help)).set(Number(value));

  total('messages', 'MQTT messages taken in.', state.messages);
  total('rejections', 'Messages that were rejected, whole or in part.', state.rejections);
  total('readings', 'Values stored.', state.readings);
  total('commits', 'Batches committed, and reloads of the plant between them.', state.commits.count);
  total('commit_seconds', 'Time that those took, retries included.', state.commits.seconds);
  gauge('queued_messages', 'Messages taken in and not yet stored.', state.waiting);
  gauge('screens', 'Browsers and walls that are connected.', sources.screens());
  gauge('broker_up', "1 while the installation's broker is subscribed to.", state.brokerSubscribed);
  gauge('storage_up', '1 unless readings are waiting for the database.', !state.storageStalled);
  gauge('disk_full', "1 while the database's disk has no room for readings.", state.diskFull);
  gauge('cache_up', '1 while the cache holds every latest value.', state.cacheWhole);
  new Gauge({ ...described('build_info', "Thrum's version."), labelNames: ['version'] }).set(
    { version: sources.version },
    1,
  );
  return registry;
}
