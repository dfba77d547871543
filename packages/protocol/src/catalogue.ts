import { msg } from '@thrum/domain';
import { z } from 'zod';
import { withMessage } from './common.ts';
import { numberField, requiredText, textOr } from './form-fields.ts';
import { categorySlug, webAddress, ALL_CATEGORIES } from './catalogue-links.ts';

const MAX_PRICE = 1e12;

const price = z.number().min(0).max(MAX_PRICE);

export const productInputSchema = z.object({
  name: requiredText(120),
  category: requiredText(60).refine(
    (category) => !['', ALL_CATEGORIES].includes(categorySlug(category)),
    withMessage(msg('validation:catalogue.unusableName')),
  ),
  description: textOr('', 4000).default(''),
  link: textOr('', 2000)
    .refine(
      (link) => link === '' || URL.canParse(webAddress(link)),
      withMessage(msg('validation:catalogue.notAWebAddress')),
    )
    .default(''),
  price_usd: numberField(
    price.refine(
      (amount) => Number(amount.toFixed(2)) === amount,
      withMessage(msg('validation:catalogue.tooManyDecimals')),
    ),
  ),
  price_idr: numberField(price.int()),
  price_jpy: numberField(price.int()),
});
export type ProductInput = z.infer<typeof productInputSchema>;

export const productSchema = z.object({
  uuid: z.string(),
  name: z.string(),
  category: z.string(),
  description: z.string(),
  link: z.string().describe('As typed, or empty. Put http:// before it unless it starts with http(s)://'),
  price_usd: z.number(),
  price_idr: z.number(),
  price_jpy: z.number(),
});
export type Product = z.infer<typeof productSchema>;

export const catalogueSchema = z.object({ products: z.array(productSchema) });
export type Catalogue = z.infer<typeof catalogueSchema>;
