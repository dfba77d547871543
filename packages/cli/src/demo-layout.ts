import type { MachineLayout, PlantLayout } from '@thrum/server';
import { demoPlant } from '@thrum/simulator';

type Sensor = ReturnType<typeof demoPlant>['sensors'][number];

const NAMEPLATES = {
  pump: {
    name: 'Pump set',
    type: 'Centrifugal pump',
    series: 'CP-80',
    current: 28,
    speed: 2950,
    max_vibration: 7.1,
  },
  fan: {
    name: 'Fan set',
    type: 'Centrifugal fan',
    series: 'CF-630',
    current: 41,
    speed: 1470,
    max_vibration: 7.1,
  },
  motor: {
    name: 'Drive',
    type: 'Induction motor',
    series: 'IM-132',
    current: 15,
    speed: 1450,
    max_vibration: 4.5,
  },
};

function machinesOf(sensors: Sensor[], location: string): MachineLayout[] {
  return [...new Set(sensors.map((sensor) => sensor.machine))].map((machine) => ({
    device: { name: machine.name, type: 'Electric Actuator', location },
    actuator: { ...NAMEPLATES[machine.kind], location: machine.code, voltage: 400, frequency: 50 },
    sensors: sensors
      .filter((sensor) => sensor.machine === machine)
      .map(({ code, name, end }) => ({ code, name, location: end })),
  }));
}

/** Converts the simulator's demo plant into Thrum's records. */
export function demoLayout(): PlantLayout {
  return {
    areas: demoPlant().areas.map(({ name, gateways }) => ({
      name,
      gateways: gateways.map((gateway) => ({
        code: gateway.code,
        name: gateway.name,
        machines: machinesOf(gateway.sensors, gateway.name),
      })),
    })),
  };
}
