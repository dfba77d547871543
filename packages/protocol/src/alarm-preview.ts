import { METRICS } from '@thrum/domain';
import { z } from 'zod';
import { timeSchema } from './common.ts';
import { numberField } from './form-fields.ts';

export const alarmPreviewQuerySchema = z.object({ days: numberField(z.int().min(1).max(90)).default(7) });

const tallySchema = z.object({
  alarms: z.int(),
  critical: z.int().describe('Those of them that became critical'),
});

export const alarmPreviewSchema = z.object({
  from: timeSchema,
  to: timeSchema,
  metrics: z.array(
    z.object({
      metric: z.enum(METRICS),
      sensors: z.int().describe('Those that take this metric from this level'),
      replayed: z.int().describe('How many of them the counts are of: fewer if time ran out'),
      since: timeSchema.nullable().describe('The first hour in which any of those has a reading'),
      thinned_hours: z.int().describe('Sensor-hours over a limit that were left out, having no raw readings'),
      present: tallySchema,
      proposed: tallySchema,
    }),
  ),
});
export type AlarmPreview = z.infer<typeof alarmPreviewSchema>;
export type MetricPreview = AlarmPreview['metrics'][number];
