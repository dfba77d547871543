/** Keeps a name that a user typed from adding a line to a message, or reversing the text that follows it. */
export const toSingleLine = (name: string): string => name.replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, ' ');
