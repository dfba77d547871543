import type { Product } from '@thrum/protocol';
import type { Generated } from 'kysely';

/** The store belongs to the installation, not to a company. */
export interface CatalogueTables {
  products: Product & { id: Generated<number> };
}
