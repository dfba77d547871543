import { codeProblem } from '@thrum/domain';
import { z } from 'zod';

/** Text that both databases can hold: PostgreSQL has no place for NUL. */
export const textSchema = (maxLength: number): z.ZodString =>
  z
    .string()
    .min(1)
    .max(maxLength)
    .regex(/^[^\0]*$/, 'Must not hold a NUL character');

export const codeSchema = z.string().check((context) => {
  const problem = codeProblem(context.value);
  if (problem) context.issues.push({ code: 'custom', input: context.value, message: `The code ${problem}` });
});

export const dataIndexSchema = z
  .union([z.int().nonnegative(), textSchema(64)])
  .describe('100 or temperature, 101 or rms, 107 or peak, or the name of another parameter');

export const timeSchema = z.number().describe('Unix milliseconds');

export const errorSchema = z.object({
  error: z.object({
    code: z.string(),
    message: z.string(),
    fields: z.record(z.string(), z.string()).optional(),
  }),
});
export type ErrorBody = z.infer<typeof errorSchema>;

export const probeSchema = z.object({ status: z.literal('ok') });
