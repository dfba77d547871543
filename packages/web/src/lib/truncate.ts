const LONGEST = 50;

/** Counts code points, so that no character is cut in half. */
export function truncate(text: string): string {
  if (text.length <= LONGEST) return text;
  const characters = Array.from(text);
  return characters.length > LONGEST ? `${characters.slice(0, LONGEST).join('')}...` : text;
}
