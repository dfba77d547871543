/** This slug stands for all categories. */
export const ALL_CATEGORIES = 'all';

/** Letters of any script stay, so that a Japanese category has an address too. */
export function categorySlug(category: string): string {
  const words = category
    .normalize('NFKC')
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu);
  return words?.join('-') ?? '';
}

/**
 * Turns a link that a user typed into an http or https address, so that no other scheme, such as javascript:, can be
 * opened.
 */
export function webAddress(link: string): string {
  return /^https?:\/\//i.test(link) ? link : `http://${link}`;
}
