import { newMappingSchema } from '@thrum/protocol';
import { expect } from 'vitest';
import { summarize, SETTINGS } from '../field-payloads.fixture.ts';
import { decodeMapped } from './decode-mapped.ts';

export const TIME = 1_772_600_767_000;

export function read(preset, topic, payload, options = {}, credential = undefined) {
  const recipe = newMappingSchema.parse({ preset, topic: 'any', options });
  const bytes = Buffer.from(typeof payload === 'string' ? payload : JSON.stringify(payload));
  return decodeMapped(recipe, { topic, payload: bytes, arrival: TIME, credential }, SETTINGS);
}
export const rowsOf = (...input) => {
  const { rows, problems } = summarize(read(...input));
  expect(problems).toEqual([]);
  return rows;
};
export const problemsOf = (...input) => summarize(read(...input)).problems;
