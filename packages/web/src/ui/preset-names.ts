import type { Preset } from '@thrum/protocol';

/** As their makers write them, in every language. */
export const PRESET_NAMES: Record<Preset, string> = {
  ncd: 'NCD',
  'wise-2410-raw': 'WISE-2410 (raw)',
  'wise-2410-scaled': 'WISE-2410 (scaled)',
  tasmota: 'Tasmota',
  zigbee2mqtt: 'Zigbee2MQTT',
  'thingsboard-gateway': 'ThingsBoard',
  kepware: 'Kepware',
  telegraf: 'Telegraf',
  senml: 'SenML',
  esphome: 'ESPHome',
  'sparkplug-b': 'Sparkplug B',
};
