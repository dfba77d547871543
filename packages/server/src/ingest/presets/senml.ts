// SenML (RFC 8428) in JSON. A base field holds for its own record and those after it, until it is given again.
import { tidy } from '@thrum/domain';
import { decodeNumber } from '../decode-number.ts';
import { listOf, textIn, withWildcards, type Format } from '../mappings/format.ts';
import { MAPPING_REASONS } from '../mappings/reasons.ts';
import { isObject, member, type Fields } from '../payload-text.ts';

const BASE_FIELDS = ['bn', 'bt', 'bu', 'bv'];
/** A time below this counts from now, in seconds. */
const FIRST_ABSOLUTE_TIME = 2 ** 28;
const MAX_NAME_LENGTH = 300;
const SHAPE = MAPPING_REASONS.otherShape('[{"bn": "pump-1:", "n": "temperature", "u": "Cel", "v": 47.5}]');

/** Whichever of the two is no number is passed on, to be refused with its reason. */
function sumOf(base: unknown, own: unknown): unknown {
  const [one, other] = [decodeNumber(base ?? 0), decodeNumber(own)];
  if (typeof one !== 'number') return base;
  return typeof other === 'number' ? one + other : own;
}

function timeOf(seconds: unknown, arrival: number): unknown {
  if (typeof seconds !== 'number' || seconds >= FIRST_ABSOLUTE_TIME) return seconds;
  return seconds === 0 ? null : arrival + seconds * 1000;
}

/** The last part of a full name says what is measured, and the rest names the sensor. */
function namesOf(baseName = '', ownName = ''): { sensor: string; name: string } {
  if (baseName && /^[^:/]+$/.test(ownName))
    return { sensor: baseName.replace(/[:/._-]$/, ''), name: ownName };
  const full = baseName + ownName;
  const split = Math.max(full.lastIndexOf(':'), full.lastIndexOf('/'));
  return { sensor: full.slice(0, Math.max(0, split)), name: full.slice(split + 1) };
}

export const senml: Format = {
  read(message) {
    const base: Fields = {};
    const nameIn = (json: unknown): string | undefined => textIn(json)?.slice(0, MAX_NAME_LENGTH);
    const records = listOf(message.json);
    if (!records.every(isObject)) message.refuse(SHAPE);
    for (const record of records.filter(isObject)) {
      for (const name of BASE_FIELDS) base[name] = member(record, name) ?? base[name];
      const value = ['v', 'vs', 'vb'].map((name) => member(record, name)).find((one) => one !== undefined);
      if (value === undefined) continue;
      const { sensor, name } = namesOf(nameIn(base.bn), nameIn(member(record, 'n')));
      const sum = base.bv === undefined ? value : sumOf(base.bv, value);
      const raw = base.bv !== undefined && typeof sum === 'number' ? tidy(sum) : sum;
      message.take(
        {
          sensor: sensor || message.levels.at(-1),
          time: timeOf(sumOf(base.bt, member(record, 't') ?? 0), message.arrival),
        },
        [{ name, raw, unit: nameIn(member(record, 'u') ?? base.bu) }],
      );
    }
  },

  filterFor(levels, { json }) {
    const hasAny = (...names: string[]): boolean =>
      Array.isArray(json) &&
      json.slice(0, 3).some((record) => names.some((name) => member(record, name) !== undefined));
    return hasAny('bn', 'n') && hasAny('v')
      ? withWildcards(levels, (_level, place) => place === levels.length - 1)
      : null;
  },
};
