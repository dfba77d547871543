/** Text as a search compares it, whatever its letter case or width. */
export function searchable(text: string): string {
  return text.normalize('NFKC').toLowerCase();
}
