export const REPORT_SECTIONS = ['standing', 'new', 'worsened', 'repaired', 'silent', 'shelved'] as const;
export type ReportSection = (typeof REPORT_SECTIONS)[number];

export const MAX_ALARMS_PER_SECTION = 1000;
export const MAX_REPORT_RECIPIENTS = 20;
