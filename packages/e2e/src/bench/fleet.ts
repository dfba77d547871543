import { setTimeout as sleep } from 'node:timers/promises';
import { batchTopic, sensorTopic } from '@thrum/protocol';
import { valuesOf } from './plant.ts';
import { connectRawGateway } from './raw-gateway.ts';
import { until } from './until.ts';

const COMPANY = 'plant';
const GATEWAYS = 10;
const TICK_MS = 4;
/** A prime, so that stepping by it visits every sensor, and neighbours do not report together. */
const STRIDE = 7919;

export const VALUES_PER_READING = 3;

function fieldsOf(n, time) {
  const { temperature, rms, peak } = valuesOf(n);
  return `"time":${time},"100":${temperature},"101":${rms},"107":${peak}`;
}

/** The sensors S0, S1 and so on, behind ten gateways that each have a connection. */
export async function connectFleet(url, sensors) {
  const gateways = [];
  for (let n = 0; n < GATEWAYS; n++) gateways.push(await connectRawGateway(url, `bench-${n}`));
  const perGateway = sensors / GATEWAYS;
  const placeOf = (n) => Math.floor(n / perGateway);
  const topics = Array.from({ length: sensors }, (_, n) => sensorTopic(COMPANY, `GW-${placeOf(n)}`, `S${n}`));
  const flush = () => gateways.forEach((gateway) => gateway.flush());
  let readings = 0;

  function queueReading(turn, time) {
    const n = (turn * STRIDE) % sensors;
    gateways[placeOf(n)].queue(topics[n], `{${fieldsOf(n, time)}}`);
    readings++;
  }

  return {
    sensors,
    /** How many have been queued, which once `settle` is done have all been acknowledged. */
    readings: () => readings,

    /** A message for each reading, evenly spread. Each carries the time at which it was due, however late it goes. */
    async report(perSecond, durationMs) {
      const start = Date.now();
      const count = Math.round((perSecond * durationMs) / 1000);
      const dueAt = (turn) => start + Math.floor((turn * 1000) / perSecond);
      for (let turn = 0; turn < count;) {
        await sleep(TICK_MS);
        for (const now = Date.now(); turn < count && dueAt(turn) <= now; turn++)
          queueReading(turn, dueAt(turn));
        flush();
      }
      return count;
    },

    /** Queues what every sensor read in one second: a message each, or batches of `rows`. */
    queueSecond(timeOf, rows) {
      if (!rows) for (let turn = 0; turn < sensors; turn++) queueReading(turn, timeOf());
      for (let first = 0; rows && first < sensors; first += rows) {
        const batch = Array.from({ length: rows }, (_, row) => first + row).map(
          (n) => `{"sensor":"S${n}",${fieldsOf(n, timeOf())}}`,
        );
        gateways[placeOf(first)].queue(batchTopic(COMPANY, `GW-${placeOf(first)}`), `[${batch.join(',')}]`);
        readings += rows;
      }
    },

    /** Sends what is queued as fast as the broker takes it, and waits for the last acknowledgement. */
    async settle() {
      flush();
      await until('every message is acknowledged', () => gateways.every((gateway) => gateway.isAnswered()));
    },

    /** A broker keeps the order of its queue, so this sensor's reading comes after all that has settled. */
    async mark(sensor) {
      gateways[0].queue(sensorTopic(COMPANY, 'GW-0', sensor), `{${fieldsOf(0, Date.now())}}`);
      readings++;
      await this.settle();
    },

    end: () => gateways.forEach((gateway) => gateway.end()),
  };
}
