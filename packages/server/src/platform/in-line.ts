/** So that a name cannot add a line of its own, or turn round the text that follows it. */
export const inLine = (name: string): string => name.replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, ' ');
