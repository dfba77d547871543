import { setTimeout as sleep } from 'node:timers/promises';
import type { Api, Gateway } from '../harness/index.ts';

const SENSORS_PER_AREA = 100;
const SLICES = 10;
const HEADINGS =
  'Area,Actuator,Actuator Kind,Actuator Location,Actuator Type,Actuator Type Kind,Actuator Type Series,Actuator Type Location,Sensor Code,Sensor Name,Sensor Location';

const MACHINES = ['Cooling water pump', 'Exhaust fan', 'Boiler feed pump', 'Belt conveyor', 'Air compressor'];
const POINTS = ['Motor drive end', 'Motor non-drive end', 'Inboard bearing', 'Outboard bearing'];

/** Imports the sensors from S`first` on, a hundred in each area. Each has a name of its own, as long as a plant's are. */
export async function importPlant(
  api: Api,
  sensors: number,
  perMachine = 2,
  { first = 0, bay = 'Bay' } = {},
): Promise<void> {
  const rows = Array.from({ length: sensors }, (_, index) => {
    const n = first + index;
    const number = 1 + Math.floor(n / perMachine);
    const [machine, point] = [
      `${MACHINES[number % MACHINES.length]} ${number}`,
      POINTS[n % perMachine] ?? 'Casing',
    ];
    const [area, place] = [`Area ${1 + Math.floor(n / SENSORS_PER_AREA)}`, `${bay} ${1 + (number % 40)}`];
    return `${area},${machine},Servo Motor,${place},Motor,Induction,IM-${number % 30},Top,S${n},${machine} ${point.toLowerCase()},${place} ${point}`;
  });
  const form = new FormData();
  form.append('file', new Blob([[HEADINGS, ...rows].join('\n')]), 'plant.csv');
  await api.post('/api/v2/register/import', form);
}

/** One sensor in a hundred wavers around a limit, and three in a thousand are over one. */
export function valuesOf(n: number): Record<'temperature' | 'rms' | 'peak', number> {
  const noisy = (value: number, by: number): number =>
    Math.round((value + by * (Math.random() - 0.5)) * 100) / 100;
  const rms = n % 333 === 5 ? 11 : n % 100 === 50 ? 5 : 2;
  return { temperature: noisy(55, 2), rms: noisy(rms, 0.4), peak: noisy(4, 1) };
}

const readingOf = (n: number): object => ({ sensor: `S${n}`, time: Date.now(), ...valuesOf(n) });

export interface Reporting {
  hertz: number;
  stop(): Promise<void>;
}

/** Every sensor reports `load.hertz` times a second, in ten batches, until `load.stop()`. */
export function startReporting(gateway: Gateway, sensors: number): Reporting {
  const load = { hertz: 1, isRunning: true };
  const perSlice = sensors / SLICES;
  async function report(): Promise<void> {
    for (let slice = 0, due = performance.now(); load.isRunning; slice = (slice + 1) % SLICES) {
      await gateway.publishBatch(Array.from({ length: perSlice }, (_, n) => readingOf(slice * perSlice + n)));
      due += 1000 / SLICES / load.hertz;
      await sleep(Math.max(0, due - performance.now()));
    }
  }
  const reporting = report();
  return Object.assign(load, { stop: () => ((load.isRunning = false), reporting) });
}
