// These limits are far above real use. They keep one message from delaying all the others.
export const MAX_PAYLOAD_BYTES = 2 * 1024 * 1024;
export const MAX_NESTING = 32;
export const MAX_BATCH_ROWS = 10_000;
/** This counts every value that is looked at in a mapped message, whether or not it becomes a reading. */
export const MAX_VALUES = 100_000;

/** A mapped message that has too many rows or values throws this, and is then rejected whole. */
export class TooManyValues extends Error {}
