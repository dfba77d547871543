import { codeProblem, msg, type Translatable } from '@thrum/domain';
import { z } from 'zod';

/** Gives `.refine` a message that the server translates into the caller's language. */
export function withMessage(
  text: Translatable,
  ...path: string[]
): { params: { text: Translatable }; path: string[] } {
  return { params: { text }, path };
}

/** Makes a check for `.check` out of a function that returns what is wrong with a text, or null. */
export const checkWith =
  (findProblem: (value: string) => Translatable | null) =>
  ({ value, issues }: z.core.ParsePayload<string>): void => {
    const text = findProblem(value);
    if (text) issues.push({ code: 'custom', input: value, params: { text } });
  };

/** Accepts only text that both databases can store. PostgreSQL refuses NUL characters. */
export const storable = (text: z.ZodString): z.ZodString =>
  text.refine((given) => !/[\0\p{Cs}]/u.test(given), withMessage(msg('validation:text.unstorableCharacter')));

export const textSchema = (maxLength: number): z.ZodString => storable(z.string().min(1).max(maxLength));

export const codeSchema = z.string().check(checkWith(codeProblem));

export const dataIndexSchema = z
  .union([z.int().nonnegative(), textSchema(128)])
  .describe('100 or temperature, 101 or rms, 107 or peak, or the name of another parameter');

export const timeSchema = z.number().describe('Unix milliseconds');

export const uuidParamsSchema = z.object({ uuid: textSchema(64) });

export const errorSchema = z.object({
  error: z.object({
    code: z.string(),
    message: z.string().describe('In the language of Accept-Language: en, id or ja'),
    fields: z.record(z.string(), z.string()).optional(),
    current: z
      .record(z.string(), z.unknown())
      .optional()
      .describe('With the code edit_conflict: the stored value of each field that was not as expected'),
  }),
});
export type ErrorBody = z.infer<typeof errorSchema>;

export const probeSchema = z.object({ status: z.literal('ok') });

export const successSchema = <Data extends z.ZodType>(
  data: Data,
): z.ZodObject<{ status: z.ZodLiteral<'success'>; data: Data }> =>
  z.object({ status: z.literal('success'), data });

export interface Success<Data> {
  status: 'success';
  data: Data;
}
