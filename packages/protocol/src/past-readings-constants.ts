export const MAX_PAST_MEGABYTES = 50;

export const MAX_PAST_BYTES = MAX_PAST_MEGABYTES * 1024 * 1024;

export const COLUMN_ROLES = ['time', 'time_of_day', 'sensor', 'parameter', 'unit', 'value', 'skip'] as const;

export type ColumnRole = (typeof COLUMN_ROLES)[number];

export const PAST_DATE_ORDERS = ['dmy', 'mdy', 'ymd'] as const;

export type PastDateOrder = (typeof PAST_DATE_ORDERS)[number];

export const DECIMAL_MARKS = ['point', 'comma'] as const;

export type DecimalMark = (typeof DECIMAL_MARKS)[number];

/** An import has one of these effects on a sensor's baselines. The most useful comes first. */
export const BASELINE_OUTCOMES = ['started', 'restarted', 'kept', 'learning'] as const;

export type BaselineOutcome = (typeof BASELINE_OUTCOMES)[number];
