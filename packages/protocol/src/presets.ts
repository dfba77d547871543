/** The formats that Thrum knows by name. */
export const PRESETS = [
  'ncd',
  'wise-2410-raw',
  'wise-2410-scaled',
  'tasmota',
  'zigbee2mqtt',
  'thingsboard-gateway',
  'kepware',
  'telegraf',
  'senml',
  'esphome',
  'sparkplug-b',
] as const;
export type Preset = (typeof PRESETS)[number];

/** `custom` reads what its options point at. `watch` reads nothing: it brings a topic's messages into view. */
export const MAPPING_KINDS = [...PRESETS, 'custom', 'watch'] as const;
export type MappingKind = (typeof MAPPING_KINDS)[number];

export const AXES = ['worst', 'x', 'y', 'z'] as const;
