import './store.css';
import type { Product } from '@thrum/protocol';
import { PackageOpen, Pencil, Plus, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { deleteProduct, useProducts } from '../../api/products.ts';
import { FormModal } from '../../components/form-modal.tsx';
import { Page } from '../../components/page.tsx';
import { publicPaths } from '../../routing/paths.ts';
import { CURRENCIES } from '../../state/preferences.ts';
import { DataTable } from '../../ui/data-table.tsx';
import { LoadFailure, Notice, Skeleton } from '../../ui/placeholders.tsx';
import { ShowMore } from '../../ui/show-more.tsx';
import { ProductModal } from './product-modal.tsx';
import { formatPrice, listCategories, productPath } from './products.ts';

type Task = { kind: 'edit'; product?: Product } | { kind: 'delete'; product: Product };

interface ProductTableProps {
  products: readonly Product[];
  onTask: (task: Task) => void;
}

function ProductTable({ products, onTask }: ProductTableProps): ReactElement {
  const { t } = useTranslation(['store', 'common']);
  return (
    <div className="panel catalogue">
      <DataTable label={t('catalogue.title')} stacked>
        <thead>
          <tr>
            <th>{t('field.name')}</th>
            <th>{t('field.category')}</th>
            {CURRENCIES.map(({ code }) => (
              <th key={code} className="numeric">
                {t(`common:currency.${code}`)}
              </th>
            ))}
            <th>
              <span className="visually-hidden">{t('catalogue.actions')}</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {products.map((product) => (
            <tr key={product.uuid}>
              <th scope="row">
                <Link to={productPath(product)}>{product.name}</Link>
              </th>
              <td>{product.category}</td>
              {CURRENCIES.map((currency) => (
                <td key={currency.code} className="numeric">
                  {formatPrice(product, currency)}
                </td>
              ))}
              <td className="row-actions">
                <button
                  type="button"
                  className="icon-button"
                  aria-label={t('catalogue.editNamed', { name: product.name })}
                  onClick={() => onTask({ kind: 'edit', product })}
                >
                  <Pencil />
                </button>
                <button
                  type="button"
                  className="icon-button"
                  aria-label={t('catalogue.removeNamed', { name: product.name })}
                  onClick={() => onTask({ kind: 'delete', product })}
                >
                  <Trash2 />
                </button>
              </td>
            </tr>
          ))}
        </tbody>
      </DataTable>
    </div>
  );
}

export function CataloguePage(): ReactElement {
  const { t } = useTranslation(['store', 'common']);
  const { data: products, isError, isPending, refetch } = useProducts();
  const [task, setTask] = useState<Task | null>(null);
  const close = (): void => setTask(null);

  const actions = (
    <>
      <Link className="button" to={publicPaths.store()}>
        {t('catalogue.viewStore')}
      </Link>
      <button type="button" className="button primary" onClick={() => setTask({ kind: 'edit' })}>
        <Plus />
        {t('catalogue.add')}
      </button>
    </>
  );
  return (
    <Page title={t('catalogue.title')} subtitle={t('catalogue.lead')} actions={actions}>
      {isPending && <Skeleton blocks={1} />}
      {isError && <LoadFailure title={t('loadFailed')} onRetry={() => void refetch()} />}
      {products?.length === 0 && (
        <div className="panel">
          <Notice icon={PackageOpen} title={t('empty')}>
            <p>{t('catalogue.addLead')}</p>
          </Notice>
        </div>
      )}
      {products && products.length > 0 && (
        <ShowMore items={products} step={100}>
          {(shown) => <ProductTable products={shown} onTask={setTask} />}
        </ShowMore>
      )}
      {task?.kind === 'edit' && (
        <ProductModal
          product={task.product}
          categories={[...listCategories(products ?? []).values()]}
          onClose={close}
        />
      )}
      {task?.kind === 'delete' && (
        <FormModal
          title={t('catalogue.remove')}
          action={t('common:delete')}
          danger
          onClose={close}
          onSubmit={() => deleteProduct(task.product.uuid)}
        >
          <p>{t('catalogue.removeQuestion', { name: task.product.name })}</p>
        </FormModal>
      )}
    </Page>
  );
}
