/** Maps each kind of measurement to its usual unit. */
export const UNITS_BY_TYPE: ReadonlyMap<string, string> = new Map(
  Object.entries({
    temperature: '°C',
    vibration: 'mm/s',
    humidity: '%',
    gas: 'ppm',
    pressure: 'Pa',
    light: 'lux',
    noise: 'dB',
    motion: 'm/s²',
    proximity: 'cm',
    voltage: 'V',
    current: 'A',
    power: 'W',
    'magnetic field': 'T',
    acceleration: 'm/s²',
    altitude: 'm',
    conductivity: 'S/m',
    salinity: 'ppt',
    'soil moisture': '%',
    co2: 'ppm',
    'wind speed': 'm/s',
    ph: 'pH',
  }),
);

/** Ignores letter case, and returns an empty string for a kind that has no usual unit. */
export function unitOf(type: string): string {
  return UNITS_BY_TYPE.get(type.trim().toLowerCase().replaceAll('_', ' ')) ?? '';
}
