import { categorySlug, type Product } from '@thrum/protocol';
import { publicPaths } from '../../routing/paths.ts';
import { type Currency, formatMoney } from '../../state/preferences.ts';

/** Maps each category's slug to its name. Spellings that share a slug are one category, which keeps the first name. */
export function listCategories(products: readonly Product[]): Map<string, string> {
  const categories = new Map<string, string>();
  for (const { category } of products) {
    const slug = categorySlug(category);
    if (!categories.has(slug)) categories.set(slug, category);
  }
  return categories;
}

export function productPath({ category, uuid }: Product): string {
  return publicPaths.store(categorySlug(category), uuid);
}

export function formatPrice(product: Product, currency: Currency): string {
  return formatMoney(product[`price_${currency.code}`], currency);
}
