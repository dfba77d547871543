import { z } from 'zod';
import { codeSchema, dataIndexSchema, textSchema, timeSchema } from './common.ts';

export const latestQuerySchema = z
  .object({
    node_code: codeSchema.nullish(),
    node_id: textSchema(200).nullish(),
    data_index: z.union([dataIndexSchema, z.array(dataIndexSchema).max(100)]),
  })
  .refine((query) => (query.node_code ?? query.node_id ?? null) !== null, {
    path: ['node_code'],
    error: 'Give node_code or node_id',
  });

export const latestDataSchema = z.array(
  z.object({ data_index: dataIndexSchema, value: z.number(), time: timeSchema, fresh_until: timeSchema }),
);

const YEAR_10000_MS = 253_402_300_800_000;

// Coercion alone would read an empty parameter as 0.
const wholeNumber = (min: number, max: number): z.ZodType<number> =>
  z.preprocess(
    (text) => (typeof text === 'string' && text.trim() ? Number(text) : text),
    z.int().min(min).max(max),
  );

const rangeSchema = z.object({
  data_index: textSchema(64),
  from: wholeNumber(0, YEAR_10000_MS).describe('Unix milliseconds, inclusive'),
  to: wholeNumber(0, Number.MAX_SAFE_INTEGER).describe('Unix milliseconds, inclusive'),
});
const isOrdered = ({ from, to }: { from: number; to: number }): boolean => from <= to;
const outOfOrder = { path: ['to'], error: 'Must not be before from' };

export const readingsQuerySchema = rangeSchema
  .extend({
    from: rangeSchema.shape.from.default(0),
    to: rangeSchema.shape.to.default(YEAR_10000_MS),
    limit: wholeNumber(1, 100_000).default(10_000),
  })
  .refine(isOrdered, outOfOrder);

export const readingsSchema = z.object({
  readings: z.array(z.object({ time: timeSchema, value: z.number() })),
  next: timeSchema.optional().describe('Present when there are more: ask again with this as from'),
});
export type Readings = z.infer<typeof readingsSchema>;

export const trendQuerySchema = rangeSchema
  .extend({ points: wholeNumber(1, 100_000).default(500) })
  .refine(isOrdered, outOfOrder);

export const trendSchema = z.object({
  points: z.array(
    z.object({ time: timeSchema, min: z.number(), max: z.number(), avg: z.number(), count: z.int() }),
  ),
});
export type Trend = z.infer<typeof trendSchema>;
