import { say } from '@thrum/domain';
import { z } from 'zod';
import { because } from './common.ts';
import { numberField, requiredText, textOr } from './form-fields.ts';
import { categorySlug, WHOLE_STORE } from './store-slugs.ts';
import { webAddress } from './web-address.ts';

const MAX_PRICE = 1e12;

const NO_SLUG = say(
  'Must hold a letter or a digit, and cannot be "all".',
  'Harus memuat huruf atau angka, dan tidak boleh "all".',
  '文字か数字を含めてください。「all」は使えません。',
);
const NO_ADDRESS = say(
  'Must be a web address, such as example.com/sensor.',
  'Harus berupa alamat web, misalnya example.com/sensor.',
  'example.com/sensor のようなウェブアドレスを入力してください。',
);
const NO_CENTS = say(
  'Must have at most two decimals.',
  'Paling banyak dua angka desimal.',
  '小数点以下は 2 桁までにしてください。',
);

const price = z.number().min(0).max(MAX_PRICE);

export const productInputSchema = z.object({
  name: requiredText(120),
  category: requiredText(60).refine(
    (category) => !['', WHOLE_STORE].includes(categorySlug(category)),
    because(NO_SLUG),
  ),
  description: textOr('', 4000).default(''),
  link: textOr('', 2000)
    .refine((link) => link === '' || URL.canParse(webAddress(link)), because(NO_ADDRESS))
    .default(''),
  price_usd: numberField(price.refine((amount) => Number(amount.toFixed(2)) === amount, because(NO_CENTS))),
  price_idr: numberField(price.int()),
  price_jpy: numberField(price.int()),
});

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
