import { msg, type Language, type Translatable } from '@thrum/domain';
import type { DeviceType } from './hierarchy-defaults.ts';

const TRANSLATIONS: Record<DeviceType, Record<Exclude<Language, 'en'>, string>> = {
  'Servo Motor': { id: 'Motor Servo', ja: 'サーボモーター' },
  'Stepper Motor': { id: 'Motor Stepper', ja: 'ステッピングモーター' },
  'Hydraulic Actuator': { id: 'Aktuator Hidrolik', ja: '油圧アクチュエータ' },
  'Pneumatic Actuator': { id: 'Aktuator Pneumatik', ja: '空気圧アクチュエータ' },
  'Electric Actuator': { id: 'Aktuator Listrik', ja: '電動アクチュエータ' },
  'Linear Actuator': { id: 'Aktuator Linear', ja: 'リニアアクチュエータ' },
  'Rotary Actuator': { id: 'Aktuator Putar', ja: 'ロータリーアクチュエータ' },
  'Proportional Valve': { id: 'Katup Proporsional', ja: '比例弁' },
  'Solenoid Valve': { id: 'Katup Solenoid', ja: '電磁弁' },
  'Butterfly Valve': { id: 'Katup Kupu-kupu', ja: 'バタフライ弁' },
  'Ball Valve Actuator': { id: 'Aktuator Katup Bola', ja: 'ボール弁アクチュエータ' },
  'Diaphragm Actuator': { id: 'Aktuator Diafragma', ja: 'ダイヤフラムアクチュエータ' },
  'Electric Cylinder': { id: 'Silinder Listrik', ja: '電動シリンダ' },
  'Rack and Pinion Actuator': { id: 'Aktuator Rak dan Pinion', ja: 'ラック＆ピニオンアクチュエータ' },
  'Screw Jack Actuator': { id: 'Aktuator Dongkrak Ulir', ja: 'スクリュージャッキアクチュエータ' },
  'Vibratory Feeder': { id: 'Pengumpan Getar', ja: '振動フィーダー' },
  'Gripper Actuator': { id: 'Aktuator Penjepit', ja: 'グリッパーアクチュエータ' },
  'Piezoelectric Actuator': { id: 'Aktuator Piezoelektrik', ja: '圧電アクチュエータ' },
  'Thermal Actuator': { id: 'Aktuator Termal', ja: '熱アクチュエータ' },
  'Magnetic Actuator': { id: 'Aktuator Magnetik', ja: '磁気アクチュエータ' },
};

/** As screens and spreadsheets show it. The API has the English name. */
export const deviceTypeName = (type: DeviceType, language: Language): string =>
  language === 'en' ? type : TRANSLATIONS[type][language];

/** The API has the English name, and screens and spreadsheets show its translation. */
export const DEVICE_TYPE_NAMES: Record<DeviceType, Translatable> = {
  'Servo Motor': msg('device-types:servoMotor'),
  'Stepper Motor': msg('device-types:stepperMotor'),
  'Hydraulic Actuator': msg('device-types:hydraulicActuator'),
  'Pneumatic Actuator': msg('device-types:pneumaticActuator'),
  'Electric Actuator': msg('device-types:electricActuator'),
  'Linear Actuator': msg('device-types:linearActuator'),
  'Rotary Actuator': msg('device-types:rotaryActuator'),
  'Proportional Valve': msg('device-types:proportionalValve'),
  'Solenoid Valve': msg('device-types:solenoidValve'),
  'Butterfly Valve': msg('device-types:butterflyValve'),
  'Ball Valve Actuator': msg('device-types:ballValveActuator'),
  'Diaphragm Actuator': msg('device-types:diaphragmActuator'),
  'Electric Cylinder': msg('device-types:electricCylinder'),
  'Rack and Pinion Actuator': msg('device-types:rackAndPinionActuator'),
  'Screw Jack Actuator': msg('device-types:screwJackActuator'),
  'Vibratory Feeder': msg('device-types:vibratoryFeeder'),
  'Gripper Actuator': msg('device-types:gripperActuator'),
  'Piezoelectric Actuator': msg('device-types:piezoelectricActuator'),
  'Thermal Actuator': msg('device-types:thermalActuator'),
  'Magnetic Actuator': msg('device-types:magneticActuator'),
};
