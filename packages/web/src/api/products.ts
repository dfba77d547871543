import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Catalogue, Product, ProductInput } from '@thrum/protocol';
import { reloader, withReload } from './client.ts';
import { type FormBody, route, send } from './http.ts';

const change = withReload(reloader('products'));

/** A visitor has no socket that could report a change, so each visit loads the products again. */
export function useProducts(): UseQueryResult<Product[]> {
  return useQuery({
    queryKey: ['products'],
    queryFn: async () => (await send<Catalogue>('GET /api/v2/public/products')).products,
    staleTime: 0,
  });
}

export const saveProduct = (stored: Product | undefined, body: FormBody<ProductInput>): Promise<Product> =>
  change(stored ? route`PUT /api/v2/products/${stored.uuid}` : 'POST /api/v2/products', body);

export const deleteProduct = (uuid: string): Promise<void> => change(route`DELETE /api/v2/products/${uuid}`);
