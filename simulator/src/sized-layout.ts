import type { AreaLayout, MachineLayout } from './plant.ts';

// A machine's code holds its area as one digit, so there are at most nine.
const AREA_NAMES = [
  'Pump house',
  'Boiler house',
  'Packaging line',
  'Cooling towers',
  'Water treatment',
  'Mixing hall',
  'Dryer hall',
  'Tank farm',
];

const PREFERRED_GATEWAYS = 25;
const MIN_MACHINES_PER_GATEWAY = 3;
const MAX_MACHINES_PER_GATEWAY = 50;

function range(from: number, to: number): number[] {
  return Array.from({ length: to - from }, (_, offset) => from + offset);
}

/** Returns the first index of part `share` when `total` items are divided evenly into `shares` parts. */
function startOf(share: number, shares: number, total: number): number {
  return Math.ceil((share * total) / shares);
}

function machineAt(area: number, position: number): MachineLayout {
  const number = `${area + 1}${String(position + 1).padStart(2, '0')}`;
  const kindIndex = position % 4;
  if (kindIndex === 1) return { code: `M${number}`, name: `Motor ${number}`, kind: 'motor' };
  if (kindIndex === 2) return { code: `F${number}`, name: `Fan ${number}`, kind: 'fan' };
  return { code: `P${number}`, name: `Pump ${number}`, kind: 'pump' };
}

/** Lays out exactly `size` sensors. A growing plant gets up to 25 gateways, then fills them, then gets more. */
export function sizedLayout(size: number): AreaLayout[] {
  const machines = Math.ceil(size / 2);
  const perGateway = Math.min(
    MAX_MACHINES_PER_GATEWAY,
    Math.max(MIN_MACHINES_PER_GATEWAY, Math.ceil(machines / PREFERRED_GATEWAYS)),
  );
  const gateways = Math.ceil(machines / perGateway);
  const digits = Math.max(2, String(gateways).length);
  const firstMachine = (gateway: number): number => startOf(gateway, gateways, machines);

  return AREA_NAMES.slice(0, Math.ceil(gateways / 2)).map((name, area, areas) => {
    const first = startOf(area, areas.length, gateways);
    return {
      name,
      gateways: range(first, startOf(area + 1, areas.length, gateways)).map((gateway) => ({
        code: `GW-${String(gateway + 1).padStart(digits, '0')}`,
        name: `${name} ${gateway - first + 1}`,
        machines: range(firstMachine(gateway), firstMachine(gateway + 1)).map((machine) => ({
          ...machineAt(area, machine - firstMachine(first)),
          driveEndOnly: 2 * machine + 1 === size,
        })),
      })),
    };
  });
}
