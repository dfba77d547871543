import type { LatestReading, LatestSource, LiveListener, LiveStore, LiveValue } from './live-store.ts';

export async function openMemoryStore(source: LatestSource): Promise<LiveStore> {
  const sensors = new Map<number, LatestReading[]>();
  const listeners: LiveListener[] = [];

  /** In place: an object that lived until the next reading would outlast the cheap garbage collections. */
  function keep(values: readonly (LatestReading & Pick<LiveValue, 'renewed' | 'replaces'>)[]): void {
    for (const { sensorId, parameter, time, value, freshUntil, renewed, replaces, learning } of values) {
      const sensor = sensors.get(sensorId) ?? [];
      const held = sensor.find((latest) => latest.parameter === parameter);
      if (!held) {
        sensors.set(sensorId, [...sensor, { sensorId, parameter, time, value, freshUntil, learning }]);
      } else if (time > held.time || replaces || (renewed && time === held.time)) {
        held.time = time;
        held.value = value;
        held.freshUntil = freshUntil;
        held.learning = learning;
      }
    }
  }
  keep(await source());

  return {
    publish(companyId, values) {
      keep(values);
      for (const listener of listeners) listener.onValues?.(companyId, values);
      return Promise.resolve();
    },
    publishEvent(notice) {
      for (const listener of listeners) listener.onEvent?.(notice);
    },
    latest: (sensorIds) =>
      Promise.resolve(sensorIds.flatMap((id) => sensors.get(id) ?? []).map((held) => ({ ...held }))),
    addListener: (listener) => void listeners.push(listener),
    isComplete: () => true,
    close: () => Promise.resolve(),
  };
}
