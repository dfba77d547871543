import type { Catalogues } from '@thrum/domain';
import type { DeviceType } from './hierarchy-defaults.ts';

/** The API has the English name, and screens and spreadsheets show its translation. */
export const DEVICE_TYPE_NAMES: Record<
  DeviceType,
  { key: `device-types:${keyof Catalogues['device-types']}` }
> = {
  'Servo Motor': { key: 'device-types:servoMotor' },
  'Stepper Motor': { key: 'device-types:stepperMotor' },
  'Hydraulic Actuator': { key: 'device-types:hydraulicActuator' },
  'Pneumatic Actuator': { key: 'device-types:pneumaticActuator' },
  'Electric Actuator': { key: 'device-types:electricActuator' },
  'Linear Actuator': { key: 'device-types:linearActuator' },
  'Rotary Actuator': { key: 'device-types:rotaryActuator' },
  'Proportional Valve': { key: 'device-types:proportionalValve' },
  'Solenoid Valve': { key: 'device-types:solenoidValve' },
  'Butterfly Valve': { key: 'device-types:butterflyValve' },
  'Ball Valve Actuator': { key: 'device-types:ballValveActuator' },
  'Diaphragm Actuator': { key: 'device-types:diaphragmActuator' },
  'Electric Cylinder': { key: 'device-types:electricCylinder' },
  'Rack and Pinion Actuator': { key: 'device-types:rackAndPinionActuator' },
  'Screw Jack Actuator': { key: 'device-types:screwJackActuator' },
  'Vibratory Feeder': { key: 'device-types:vibratoryFeeder' },
  'Gripper Actuator': { key: 'device-types:gripperActuator' },
  'Piezoelectric Actuator': { key: 'device-types:piezoelectricActuator' },
  'Thermal Actuator': { key: 'device-types:thermalActuator' },
  'Magnetic Actuator': { key: 'device-types:magneticActuator' },
};
