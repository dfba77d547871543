const LONGEST = 50;

/** Counts code points, so that no character is cut in half. */
export function truncate(text: string): string {
  if (text.length <= LONGEST) return text;
  const characters = Array.from(text);
  return characters.length > LONGEST ? `${characters.slice(0, LONGEST).join('')}...` : text;
}

/** Text as a search compares it, whatever its letter case or width. */
export function normalizeForSearch(text: string): string {
  return text.normalize('NFKC').toLowerCase();
}

/** A test of whether any of some texts holds what was typed. */
export function searchMatcher(typed: string): (...texts: string[]) => boolean {
  const wanted = normalizeForSearch(typed.trim());
  return (...texts) => texts.some((text) => normalizeForSearch(text).includes(wanted));
}

export type SearchValues = Record<string, string | number | boolean | string[] | undefined>;

/** An undefined value is left out, and a list repeats its name. */
export function toQueryString(values: SearchValues): string {
  const pairs = Object.entries(values).flatMap(([name, value]) =>
    [value ?? []].flat().map((one) => [name, String(one)]),
  );
  return new URLSearchParams(pairs).toString();
}

/** A sensor's name without that of its machine, with which people often begin it. Empty if that is all of it. */
export function stripMachineName(sensorName: string, machineName: string): string {
  const rest = sensorName.startsWith(machineName) ? sensorName.slice(machineName.length) : null;
  return rest !== null && /^($|[\s,:;·、])/.test(rest) ? rest.replace(/^[\s,:;·、–-]+/, '') : sensorName;
}
