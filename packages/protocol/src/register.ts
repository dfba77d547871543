import { z } from 'zod';
import { textSchema } from './common.ts';
import { REGISTER_ACTIONS, REGISTER_FORMATS, REGISTER_LEVELS } from './register-constants.ts';

export * from './register-constants.ts';

const rowSchema = z.int().describe("The file's own row number");
const valueSchema = z.union([z.string(), z.number(), z.boolean()]).nullable();

const changeSchema = z.object({
  row: rowSchema,
  level: z.enum(REGISTER_LEVELS),
  action: z.enum(REGISTER_ACTIONS).exclude(['leave']),
  name: z.string().describe("A sensor's code, else the record's name"),
  place: z.array(z.string()).describe('The names of the levels above it'),
  fields: z
    .array(z.object({ heading: z.string(), from: valueSchema, to: valueSchema }))
    .describe('What the file changes; of a new record, what it sets'),
});
export type RegisterChange = z.infer<typeof changeSchema>;

const problemSchema = z.object({
  row: rowSchema,
  column: z
    .string()
    .nullable()
    .describe('Its letter; null if the file lacks it, or the whole row is at fault'),
  heading: z.string().nullable(),
  value: z.string(),
  message: z.string(),
});
export type RegisterProblem = z.infer<typeof problemSchema>;

export const registerReportSchema = z.object({
  file: z.object({
    format: z.enum(REGISTER_FORMATS),
    encoding: z.string().nullable(),
    sheet: z.string().nullable(),
    rows: z.int(),
    ignored_columns: z.array(z.string()),
  }),
  counts: z
    .record(z.enum(REGISTER_LEVELS), z.record(z.enum(REGISTER_ACTIONS), z.int()))
    .describe('Of the records that the file names'),
  changes: z.array(changeSchema),
  errors: z.array(problemSchema).describe('The first 1,000. With any, nothing can be imported.'),
  errors_count: z.int(),
  fingerprint: z.string().describe('Stands for exactly these changes'),
});
export type RegisterReport = z.infer<typeof registerReportSchema>;

/** The register is sent as the file `file` of a multipart body. */
export const registerImportSchema = z
  .object({
    fingerprint: textSchema(64)
      .optional()
      .describe("A preview's. If the changes would now differ, none is made."),
  })
  .nullish();
