/** What a reading measures: a data index as text ("100"), or a name ("sound"). */
export type Parameter = string;

/** A parameter as the HTTP API spells it: a number where it has one, else its name. */
export type DataIndex = number | string;

/** The metrics that have fault thresholds, and the parameter that carries each. */
export const METRIC_PARAMETERS = { temperature: '100', rms: '101', peak: '107', sound: 'sound' } as const;

export type Metric = keyof typeof METRIC_PARAMETERS;

export const METRIC_UNITS: Record<Metric, string> = {
  temperature: '°C',
  rms: 'mm/s',
  peak: 'mm/s',
  sound: 'dB',
};

const DIAGNOSTICS = ['battery', 'signal'];

/** It is about the sensor, and says nothing of the machine. */
export const isDiagnostic = (parameter: Parameter): boolean => DIAGNOSTICS.includes(parameter);

const BUILT_IN = new Map<string, Parameter>([
  ...Object.entries(METRIC_PARAMETERS),
  ...[...Object.values(METRIC_PARAMETERS), ...DIAGNOSTICS].map((name) => [name, name] as const),
]);

/** The parameter that every sensor may send under this name or data index, in any letter case. */
export function builtInParameter(name: string): Parameter | undefined {
  return BUILT_IN.get(name) ?? BUILT_IN.get(name.toLowerCase());
}

export function toParameter(index: DataIndex): Parameter {
  return builtInParameter(String(index)) ?? String(index);
}

/** Whether this name or data index stands for a vibration amplitude, which cannot be negative. */
export function isVibration(name: string): boolean {
  const parameter = toParameter(name).toLowerCase();
  return [METRIC_PARAMETERS.rms, METRIC_PARAMETERS.peak, 'vibration'].includes(parameter);
}

export function toDataIndex(parameter: Parameter): DataIndex {
  return /^[1-9]\d{0,8}$/.test(parameter) ? Number(parameter) : parameter;
}

/** The parameters that measure the same thing as this one, itself included. RMS and peak both measure vibration. */
export function relatedParameters(parameter: Parameter): Parameter[] {
  const vibration: Parameter[] = [METRIC_PARAMETERS.rms, METRIC_PARAMETERS.peak];
  return vibration.includes(parameter) ? vibration : [parameter];
}
