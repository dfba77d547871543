import { isAcceleration, msg, toParameter, parseUnit, unitsFor, type DataIndex } from '@thrum/domain';
import { z } from 'zod';
import { withMessage, checkWith, codeSchema, dataIndexSchema, textSchema, timeSchema } from './common.ts';
import { namesAlong, parsePath } from './json-path.ts';
import { AXES, MAPPING_KINDS } from './presets.ts';
import { filterProblem, SPARKPLUG_ROOT } from './topic-filters.ts';

const WRONG_UNIT = msg('validation:mapping.wrongUnit');
const ACCELERATION = msg('validation:mapping.accelerationField');
const WHOLE_SPARKPLUG_NODES = /^spBv1\.0\/([^/]+\/(\+\/([^/]+\/)?)?)?#$/;

const filterSchema = textSchema(256).check(checkWith(filterProblem));

const pathSchema = textSchema(512).refine(
  (text) => parsePath(text) !== null,
  withMessage(msg('validation:mapping.notAJsonPath')),
);

const sourceSchema = z.union([
  z.strictObject({ path: pathSchema }),
  z.strictObject({ level: z.int().min(1).max(32).describe('Of the topic; the first is 1') }),
  z.strictObject({ text: codeSchema }),
]);
export type Source = z.infer<typeof sourceSchema>;

const nameSchema = z
  .union([sourceSchema, z.array(sourceSchema).min(1).max(4)])
  .describe('Where a code stands. Several parts are joined by points.');

const indexSchema = z.union([z.int().nonnegative(), codeSchema]);

const target = {
  data_index: indexSchema,
  scale: z.number().refine(Boolean).optional().describe('The value is multiplied by this first'),
  offset: z.number().optional().describe('And this is added'),
  unit: textSchema(20).optional().describe('The unit of the result'),
};
const hasSuitableUnit = ({
  data_index,
  unit,
}: {
  data_index: DataIndex;
  unit?: string | undefined;
}): boolean => unit === undefined || unitsFor(toParameter(data_index)).some((own) => own === parseUnit(unit));

const targetSchema = z.strictObject(target).refine(hasSuitableUnit, withMessage(WRONG_UNIT, 'unit'));
export type Target = z.infer<typeof targetSchema>;

const misreadsAcceleration = ([name = '', ...parents]: string[], index: DataIndex): boolean =>
  unitsFor(toParameter(index)).includes('mm/s') && isAcceleration(name, parents);

const valueSchema = z
  .strictObject({ path: pathSchema, ...target })
  .refine(hasSuitableUnit, withMessage(WRONG_UNIT, 'unit'))
  .refine(
    ({ path, data_index }) => !misreadsAcceleration(namesAlong(parsePath(path)?.steps ?? []), data_index),
    withMessage(ACCELERATION, 'path'),
  );

const mappingOptionsSchema = z.strictObject({
  gateway: nameSchema.optional(),
  sensor: nameSchema.optional(),
  time: sourceSchema.optional().describe('For custom. Without it, a reading gets its arrival time.'),
  values: z
    .array(valueSchema)
    .max(50)
    .optional()
    .describe('For custom. Of several values for one data index, such as axes, the highest counts.'),
  fields: z
    .record(textSchema(200), z.union([indexSchema, targetSchema]))
    .check((context) => {
      for (const [name, to] of Object.entries(context.value))
        if (misreadsAcceleration(name.split(/[/.]/).reverse(), typeof to === 'object' ? to.data_index : to))
          context.issues.push({ code: 'custom', input: to, ...withMessage(ACCELERATION, name) });
    })
    .optional()
    .describe("For a named preset: what the gateway's own names stand for"),
  axis: z.enum(AXES).optional().describe('For a preset with three axes; worst by default'),
  time_zone: textSchema(64).optional().describe("Of a time that names none; the company's by default"),
  date_order: z.enum(['dmy', 'mdy']).optional().describe('Of a date such as 03/04/2026'),
  battery_low: z.number().positive().optional().describe('In per cent or volts, as the battery is sent'),
});
export type MappingOptions = z.infer<typeof mappingOptionsSchema>;

const brokerIdSchema = textSchema(64)
  .nullish()
  .describe("The id of one of the company's own brokers; by default the installation's");

export const newMappingSchema = z
  .object({
    preset: z.enum(MAPPING_KINDS),
    topic: filterSchema,
    options: mappingOptionsSchema.default({}),
    broker: brokerIdSchema,
  })
  .refine(
    ({ preset, options }) => preset !== 'custom' || Boolean(options.values?.length),
    withMessage(msg('validation:mapping.noValues'), 'options', 'values'),
  )
  .refine(
    ({ preset, options }) => preset !== 'custom' || options.sensor !== undefined,
    withMessage(msg('validation:mapping.noSensor'), 'options', 'sensor'),
  )
  .refine(
    ({ preset, options }) => preset === 'custom' || !options.values,
    withMessage(msg('validation:mapping.customPresetOnly'), 'options', 'values'),
  )
  .refine(
    ({ preset, topic }) => preset !== 'sparkplug-b' || WHOLE_SPARKPLUG_NODES.test(topic),
    withMessage(msg('validation:mapping.sparkplugTopic', { root: SPARKPLUG_ROOT }), 'topic'),
  );
export type NewMapping = z.infer<typeof newMappingSchema>;

export const mappingSchema = z.object({
  id: z.string(),
  preset: z.enum(MAPPING_KINDS),
  topic: z.string(),
  options: mappingOptionsSchema,
  broker: z.string().nullable(),
  active: z.boolean().describe('False while a shared broker has no grant for its topic'),
  created: timeSchema,
});
export type Mapping = z.infer<typeof mappingSchema>;

export const mappingsSchema = z.object({ mappings: z.array(mappingSchema) });
export type Mappings = z.infer<typeof mappingsSchema>;

export const newGrantSchema = z.object({ topic: filterSchema, company: textSchema(40).describe('Its key') });
export type NewGrant = z.infer<typeof newGrantSchema>;

export const grantSchema = z.object({
  id: z.string(),
  topic: z.string(),
  company: z.string(),
  created: timeSchema,
});
export type TopicGrant = z.infer<typeof grantSchema>;

export const grantsSchema = z.object({
  shared: z.boolean().describe("The installation's broker is an outside one, where a mapping needs a grant"),
  grants: z.array(grantSchema),
});
export type TopicGrants = z.infer<typeof grantsSchema>;

export const previewRequestSchema = z.object({
  mapping: newMappingSchema,
  topic: textSchema(1000),
  payload: z.string().max(200_000),
  encoding: z.enum(['text', 'base64']).default('text'),
});
export type PreviewRequest = z.infer<typeof previewRequestSchema>;

export const previewSchema = z.object({
  readings: z.array(
    z.object({
      gateway: z.string(),
      sensor: z.string(),
      data_index: dataIndexSchema,
      value: z.number(),
      unit: z.string().describe('Empty for what is stored as sent'),
      time: timeSchema.nullable().describe('Null where arrival time would be used'),
    }),
  ),
  problems: z.array(z.string()),
  unread: z
    .array(z.string())
    .describe("The gateway's names for numbers that options.fields could give a meaning"),
});
export type MappingPreview = z.infer<typeof previewSchema>;
