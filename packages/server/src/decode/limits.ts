// What one message may hold. Each is far above real use, and keeps a message from holding up the others.
export const MAX_PAYLOAD_BYTES = 2 * 1024 * 1024;
export const MAX_NESTING = 32;
export const MAX_BATCH_ROWS = 10_000;
/** Of a mapped message: the values that are looked at, read or not. */
export const MAX_VALUES = 100_000;
