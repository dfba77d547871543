import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { type Catalogue, categorySlug, type Product } from '@thrum/protocol';
import { api } from '../../lib/api.ts';
import { type Currency, formatMoney } from '../../lib/currency.ts';
import { send } from '../../lib/http.ts';
import { publicPaths } from '../../lib/public-paths.ts';
import { queryClient } from '../../lib/query-client.ts';

const queryKey = ['catalogue'];

export function useProducts(): UseQueryResult<Product[]> {
  return useQuery({
    queryKey,
    queryFn: async () => (await send<Catalogue>('/api/v2/public/products', {})).products,
    // No socket tells a visitor of a change, so each visit asks again.
    staleTime: 0,
  });
}

export async function saveProduct(body: object, uuid: string | undefined): Promise<void> {
  await (uuid
    ? api(`/api/v2/products/${uuid}`, { method: 'PUT', body })
    : api('/api/v2/products', { method: 'POST', body }));
  await queryClient.invalidateQueries({ queryKey });
}

export async function deleteProduct(uuid: string): Promise<void> {
  await api(`/api/v2/products/${uuid}`, { method: 'DELETE' });
  await queryClient.invalidateQueries({ queryKey });
}

/** Each category's name by its slug. Spellings that share a slug are one category, named as it was first. */
export function categoriesOf(products: readonly Product[]): Map<string, string> {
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

export function priceOf(product: Product, currency: Currency): string {
  return formatMoney(product[`price_${currency.code}`], currency);
}
