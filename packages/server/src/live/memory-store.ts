import type { Parameter } from '@thrum/domain';
import type { Latest, LatestSource, LiveListener, LiveStore, LiveValue } from './live-store.ts';

export async function openMemoryStore(source: LatestSource): Promise<LiveStore> {
  const sensors = new Map<number, Map<Parameter, Latest>>();
  const listeners: LiveListener[] = [];

  function keep(values: readonly (Latest & Pick<LiveValue, 'renewed'>)[]): void {
    for (const value of values) {
      let sensor = sensors.get(value.sensorId);
      if (!sensor) sensors.set(value.sensorId, (sensor = new Map<Parameter, Latest>()));
      const heldTime = sensor.get(value.parameter)?.time ?? -1;
      if (value.time > heldTime || (value.renewed && value.time === heldTime))
        sensor.set(value.parameter, value);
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
