/** Thrum has a built-in decoder for each of these formats. */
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

/**
 * A `custom` mapping decodes the paths in its options. A `watch` mapping decodes nothing, and only shows a topic's
 * messages.
 */
export const MAPPING_KINDS = [...PRESETS, 'custom', 'watch'] as const;
export type MappingKind = (typeof MAPPING_KINDS)[number];

export const AXES = ['worst', 'x', 'y', 'z'] as const;
