/** Text as a search compares it, whatever its letter case or width. */
export function searchable(text: string): string {
  return text.normalize('NFKC').toLowerCase();
}

/** A test of whether any of some texts holds what was typed. */
export function matching(typed: string): (...texts: string[]) => boolean {
  const wanted = searchable(typed.trim());
  return (...texts) => texts.some((text) => searchable(text).includes(wanted));
}
