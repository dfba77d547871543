import { z } from 'zod';
import { storable, textSchema, timeSchema } from './common.ts';
import { MAX_DATASHEET_NAME_LENGTH } from './datasheet-constants.ts';
import { requiredText, textOr } from './form-fields.ts';
import { actuatorSchema, deviceSchema } from './hierarchy.ts';

export * from './datasheet-constants.ts';

const datasheetFileSchema = z.object({
  uuid: z.string(),
  name: z.string().describe('Ends in the extension of what the file really is'),
  media_type: z.string(),
  size: z.int().describe('Bytes'),
  file: z.string().describe('The path of its content'),
});
export type DatasheetFile = z.infer<typeof datasheetFileSchema>;

export const datasheetSchema = datasheetFileSchema.extend({
  created: timeSchema,
  device: z.string().nullable().describe('The machine that it is attached to, or that its sensor is on'),
  sensor: z.string().nullable().describe("Its sensor's code; null if it is the machine's own"),
});
export type Datasheet = z.infer<typeof datasheetSchema>;

export const datasheetInputSchema = z
  .object({
    device: textOr('', 64).describe("A machine's uuid; give this or sensor"),
    sensor: storable(z.string().max(128)).describe("A sensor's code; give this or device"),
    name: textOr('', MAX_DATASHEET_NAME_LENGTH).describe("The file's own name, if empty"),
  })
  .partial();
export type DatasheetInput = z.infer<typeof datasheetInputSchema>;

export const datasheetChangeSchema = z.object({ name: requiredText(MAX_DATASHEET_NAME_LENGTH) });

/**
 * A public machine shows only these fields without a sign-in. They are picked by name, so that a new field is private
 * until it is listed here.
 */
export const publicMachineSchema = deviceSchema.pick({ name: true, type: true, location: true }).extend({
  nameplates: z.array(
    actuatorSchema.pick({
      name: true,
      type: true,
      series: true,
      location: true,
      direction: true,
      current: true,
      voltage: true,
      frequency: true,
      speed: true,
    }),
  ),
  datasheets: z.array(datasheetFileSchema),
});
export type PublicMachine = z.infer<typeof publicMachineSchema>;

export const publicDatasheetParamsSchema = z.object({ uuid: textSchema(64), datasheet: textSchema(64) });
