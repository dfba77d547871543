/** In the place of a category's slug, it stands for every category. */
export const WHOLE_STORE = 'all';

/** Letters of any script stay, so that a Japanese category has an address too. */
export function categorySlug(category: string): string {
  const words = category
    .normalize('NFKC')
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu);
  return words?.join('-') ?? '';
}
