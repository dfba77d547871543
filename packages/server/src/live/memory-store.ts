import type { Parameter } from '@thrum/domain';
import type { Latest, LatestSource, LiveListener, LiveStore } from './live-store.ts';

export async function openMemoryStore(source: LatestSource): Promise<LiveStore> {
  const sensors = new Map<number, Map<Parameter, Latest>>();
  const listeners: LiveListener[] = [];

  function keep(values: readonly Latest[]): void {
    for (const value of values) {
      let sensor = sensors.get(value.sensorId);
      if (!sensor) sensors.set(value.sensorId, (sensor = new Map<Parameter, Latest>()));
      if (value.time > (sensor.get(value.parameter)?.time ?? -1)) sensor.set(value.parameter, value);
    }
  }
  keep(await source());

  return {
    publish(companyId, values) {
      keep(values);
      for (const listener of listeners) listener.onValues(companyId, values);
      return Promise.resolve();
    },
    announce(notice) {
      for (const listener of listeners) listener.onNotice(notice);
    },
    latest: (sensorIds) => Promise.resolve(sensorIds.flatMap((id) => [...(sensors.get(id)?.values() ?? [])])),
    listen: (listener) => void listeners.push(listener),
    isWhole: () => true,
    close: () => Promise.resolve(),
  };
}
