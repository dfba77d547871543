// Names with folders, such as Motor/Vibration/RMS: which part is the sensor, and which the value.
import type { MappingOptions } from '@thrum/protocol';
import type { Field } from './preset.ts';
import { parameterByName, targetNamed } from './report-builder.ts';

const MAX_PARTS = 32;
/** Such a folder says what is measured, and not where. */
const QUANTITY = /^(vib(ration)?|vel(ocity)?|vib(ration)?[ _-]?vel(ocity)?)$/i;
const AXIS = /^(?:axis[ _-]?)?([xyz])(?:[ _-]?axis)?$/i;

export interface LongName {
  /** The folders that name a sensor. */
  place: string[];
  field: Omit<Field, 'raw'>;
}

/** Without the folders at its end that only say what is measured. */
export function withoutQuantity(folders: string[]): string[] {
  return folders.slice(0, folders.findLastIndex((folder) => !QUANTITY.test(folder)) + 1);
}

/** Its longest ending that has a meaning is the value. Null if none has. The first `fixed` parts stay in the place. */
export function parseTagPath(
  options: MappingOptions,
  whole: string,
  separator: string,
  fixed = 0,
): LongName | null {
  const parts = whole.split(separator);
  if (parts.length > MAX_PARTS) return null;
  const endingAt = (start: number): string => parts.slice(start).join(separator);
  const named = parts.findIndex((_part, start) => targetNamed(options, endingAt(start)));
  const start = named >= 0 ? named : parts.length - 1;
  const data_index = parameterByName(endingAt(start));
  const means = targetNamed(options, endingAt(start)) ?? (data_index && { data_index });
  if (!means) return null;

  const folders = parts.slice(0, start);
  const isOfValue = (folder: string): boolean => QUANTITY.test(folder) || AXIS.test(folder);
  const end = Math.max(
    start && Math.min(fixed, parts.length - 1),
    folders.findLastIndex((folder) => !isOfValue(folder)) + 1,
  );
  const axis = folders.slice(end).flatMap((folder) => AXIS.exec(folder)?.[1]?.toLowerCase() ?? [])[0];
  return {
    place: parts.slice(0, end),
    field: { name: endingAt(end), means, names: parts.toReversed(), ...(axis && { axis }) },
  };
}
