import './store.css';
import type { Product } from '@thrum/protocol';
import { PackageOpen, Pencil, Plus, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router-dom';
import { CURRENCIES } from '../../lib/currency.ts';
import { publicPaths } from '../../lib/public-paths.ts';
import { Bounded } from '../../ui/bounded.tsx';
import { useCurrencyTexts } from '../../ui/currency-picker.tsx';
import { DataTable } from '../../ui/data-table.tsx';
import { FormModal } from '../../ui/modal.tsx';
import { LoadFailure, Notice } from '../../ui/notice.tsx';
import { Page } from '../../ui/page.tsx';
import { Skeleton } from '../../ui/skeleton.tsx';
import { useControlTexts } from '../../ui/texts.ts';
import { categoriesOf, deleteProduct, priceOf, productPath, useProducts } from './catalogue.ts';
import { ProductModal } from './product-modal.tsx';
import { useStoreTexts } from './texts.ts';

type Task = { kind: 'edit'; product?: Product } | { kind: 'delete'; product: Product };

interface ProductTableProps {
  products: readonly Product[];
  onTask: (task: Task) => void;
}

function ProductTable({ products, onTask }: ProductTableProps): ReactElement {
  const text = useStoreTexts();
  const currencyText = useCurrencyTexts();
  return (
    <div className="panel catalogue">
      <DataTable label={text('catalogue')} stacked>
        <thead>
          <tr>
            <th>{text('name')}</th>
            <th>{text('category')}</th>
            {CURRENCIES.map(({ code }) => (
              <th key={code} className="numeric">
                {currencyText(code)}
              </th>
            ))}
            <th>
              <span className="visually-hidden">{text('actions')}</span>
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
                  {priceOf(product, currency)}
                </td>
              ))}
              <td className="row-actions">
                <button
                  type="button"
                  className="icon-button"
                  aria-label={text('editNamed', { name: product.name })}
                  onClick={() => onTask({ kind: 'edit', product })}
                >
                  <Pencil />
                </button>
                <button
                  type="button"
                  className="icon-button"
                  aria-label={text('removeNamed', { name: product.name })}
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
  const text = useStoreTexts();
  const controlText = useControlTexts();
  const { data: products, isError, isPending, refetch } = useProducts();
  const [task, setTask] = useState<Task | null>(null);
  const close = (): void => setTask(null);

  const actions = (
    <>
      <Link className="button" to={publicPaths.store()}>
        {text('view')}
      </Link>
      <button type="button" className="button primary" onClick={() => setTask({ kind: 'edit' })}>
        <Plus />
        {text('add')}
      </button>
    </>
  );
  return (
    <Page title={text('catalogue')} subtitle={text('catalogueLead')} actions={actions}>
      {isPending && <Skeleton blocks={1} />}
      {isError && <LoadFailure title={text('failed')} onRetry={() => void refetch()} />}
      {products?.length === 0 && (
        <div className="panel">
          <Notice icon={PackageOpen} title={text('empty')}>
            <p>{text('addLead')}</p>
          </Notice>
        </div>
      )}
      {products && products.length > 0 && (
        <Bounded items={products} step={100}>
          {(shown) => <ProductTable products={shown} onTask={setTask} />}
        </Bounded>
      )}
      {task?.kind === 'edit' && (
        <ProductModal
          product={task.product}
          categories={[...categoriesOf(products ?? []).values()]}
          onClose={close}
        />
      )}
      {task?.kind === 'delete' && (
        <FormModal
          title={text('remove')}
          action={controlText('delete')}
          danger
          onClose={close}
          onSubmit={() => deleteProduct(task.product.uuid)}
        >
          <p>{text('removeQuestion', { name: task.product.name })}</p>
        </FormModal>
      )}
    </Page>
  );
}
