import './store.css';
import { ALL_CATEGORIES, categorySlug, type Product } from '@thrum/protocol';
import { ExternalLink, PackageOpen } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useParams } from 'react-router-dom';
import { useProducts } from '../../api/products.ts';
import { OutsideLink } from '../../components/links.tsx';
import { NotFound, Page } from '../../components/page.tsx';
import { CurrencyPicker } from '../../components/preference-pickers.tsx';
import { publicPaths } from '../../routing/paths.ts';
import { useCurrency } from '../../state/preferences.ts';
import { LoadFailure, Notice, Skeleton } from '../../ui/placeholders.tsx';
import { ShowMore } from '../../ui/show-more.tsx';
import { LinkTabs } from '../../ui/tabs.tsx';
import { formatPrice, listCategories, productPath } from './products.ts';

function Price({ product }: { product: Product }): ReactElement {
  return <p className="product-price">{formatPrice(product, useCurrency())}</p>;
}

function ProductPage({ product }: { product: Product }): ReactElement {
  const { t } = useTranslation('store');
  const trail = (
    <>
      <Link to={publicPaths.store()}>{t('title')}</Link>/
      <Link to={publicPaths.store(categorySlug(product.category))}>{product.category}</Link>
    </>
  );
  return (
    <Page title={product.name} subtitle={trail} actions={<CurrencyPicker />}>
      <div className="product">
        {product.description && <p className="panel product-description">{product.description}</p>}
        <div className="panel product-offer">
          <Price product={product} />
          <p>{t('noCheckout')}</p>
          {product.link && (
            <OutsideLink className="button primary" link={product.link}>
              {t('moreInformation')}
              <ExternalLink />
            </OutsideLink>
          )}
        </div>
      </div>
    </Page>
  );
}

function ProductGrid({ products }: { products: readonly Product[] }): ReactElement {
  return (
    <ul className="shelf">
      {products.map((product) => (
        <li key={product.uuid}>
          <Link className="panel" to={productPath(product)}>
            <small>{product.category}</small>
            <h2>{product.name}</h2>
            <p className="product-summary">{product.description}</p>
            <Price product={product} />
          </Link>
        </li>
      ))}
    </ul>
  );
}

export function StorePage(): ReactElement {
  const { t } = useTranslation('store');
  const { slug = ALL_CATEGORIES, id } = useParams();
  const { data: products, isError, refetch } = useProducts();
  const heading = { title: t('title'), subtitle: t('lead') };
  if (!products) {
    return (
      <Page {...heading}>
        {isError ? (
          <LoadFailure title={t('loadFailed')} onRetry={() => void refetch()} />
        ) : (
          <Skeleton blocks={4} />
        )}
      </Page>
    );
  }

  // A product is found by its id alone, so that a link to it survives a change of category.
  const product = products.find(({ uuid }) => uuid === id);
  if (id) return product ? <ProductPage product={product} /> : <NotFound />;

  const categories = new Map([[ALL_CATEGORIES, t('allProducts')], ...listCategories(products)]);
  if (!categories.has(slug)) return <NotFound />;
  if (products.length === 0) {
    return (
      <Page {...heading}>
        <div className="panel">
          <Notice icon={PackageOpen} title={t('empty')}>
            <p>{t('emptyLead')}</p>
          </Notice>
        </div>
      </Page>
    );
  }

  const shown = products.filter(({ category }) => slug === ALL_CATEGORIES || categorySlug(category) === slug);
  const tabs = Array.from(categories, ([key, label]) => ({ to: publicPaths.store(key), label }));
  return (
    <Page {...heading} actions={<CurrencyPicker />}>
      <LinkTabs label={t('categories')} tabs={tabs} />
      <ShowMore key={slug} items={shown} step={60}>
        {(some) => <ProductGrid products={some} />}
      </ShowMore>
    </Page>
  );
}
