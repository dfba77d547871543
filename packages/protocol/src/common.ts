import { codeProblem, say, type Words } from '@thrum/domain';
import { z } from 'zod';

/** For `.refine`: a message that the server gives in the caller's language. */
export function because(
  words: Words,
  ...path: string[]
): { error: string; params: { words: Words }; path: string[] } {
  return { error: words.en, params: { words }, path };
}

const NOT_STORABLE = say(
  'Holds a character that cannot be stored.',
  'Memuat karakter yang tidak dapat disimpan.',
  '保存できない文字が含まれています。',
);

/** Text that both databases can hold: PostgreSQL has no place for NUL. */
export const storable = (text: z.ZodString): z.ZodString =>
  text.refine((given) => !/[\0\p{Cs}]/u.test(given), because(NOT_STORABLE));

export const textSchema = (maxLength: number): z.ZodString => storable(z.string().min(1).max(maxLength));

export const codeSchema = z.string().check((context) => {
  const words = codeProblem(context.value);
  if (words)
    context.issues.push({ code: 'custom', input: context.value, message: words.en, params: { words } });
});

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
