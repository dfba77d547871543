import { DAY_MS, msg } from '@thrum/domain';
import { z } from 'zod';
import { alarmSchema } from './alarms.ts';
import { withMessage, textSchema, timeSchema } from './common.ts';
import { timeField } from './readings.ts';
import { MAX_REPORT_RECIPIENTS, REPORT_SECTIONS } from './report-constants.ts';

export const reportPeriodSchema = z
  .object({ from: timeField, to: timeField.describe('Unix milliseconds, exclusive') })
  .refine(({ from, to }) => from < to && to - from <= 31 * DAY_MS, {
    ...withMessage(msg('validation:report.badPeriod')),
    path: ['to'],
  });
export type ReportPeriod = z.infer<typeof reportPeriodSchema>;

const lineSchema = z.object({
  section: z.enum(REPORT_SECTIONS),
  alarm: alarmSchema.describe("The machine's worst in this section, as it stands now"),
  alarms: z.int().describe('How many it has in this section'),
  time: timeSchema.describe('When that one was raised, worsened, repaired or shelved'),
  comment: z.string(),
});
export type ReportLine = z.infer<typeof lineSchema>;

export const reportSchema = z.object({
  company: z.string(),
  time_zone: z.string().nullable(),
  from: timeSchema,
  to: timeSchema,
  areas: z.array(
    z.object({
      area: alarmSchema.shape.area,
      lines: z.array(lineSchema).describe('One for each machine and section'),
    }),
  ),
  incomplete: z.array(z.enum(REPORT_SECTIONS)).describe('The sections that hold only their newest alarms'),
});
export type Report = z.infer<typeof reportSchema>;

export const reportRecipientsSchema = z.object({
  can_mail: z.boolean().describe('A mail server is set'),
  recipients: z
    .array(z.object({ uuid: z.string(), name: z.string() }))
    .describe('The members with a verified address'),
});
export type ReportRecipients = z.infer<typeof reportRecipientsSchema>;

export const reportMailingSchema = reportPeriodSchema.safeExtend({
  recipients: z.array(textSchema(64)).min(1).max(MAX_REPORT_RECIPIENTS),
});
export type ReportMailing = z.infer<typeof reportMailingSchema>;

export const reportMailedSchema = z.object({
  sent: z.int(),
  failed: z.array(z.string()).describe('The names of those for whom the mail server did not take it'),
});
export type ReportMailed = z.infer<typeof reportMailedSchema>;
