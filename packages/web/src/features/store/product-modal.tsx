import type { Product } from '@thrum/protocol';
import { type ReactElement, useId } from 'react';
import { useTranslation } from 'react-i18next';
import { saveProduct } from '../../api/products.ts';
import { FormModal } from '../../components/form-modal.tsx';
import { CURRENCIES } from '../../state/preferences.ts';
import { Field } from '../../ui/form.tsx';

interface ProductModalProps {
  product?: Product;
  categories: readonly string[];
  onClose: () => void;
}

export function ProductModal({ product, categories, onClose }: ProductModalProps): ReactElement {
  const { t } = useTranslation(['store', 'common']);
  const listId = useId();
  return (
    <FormModal
      title={t(product ? 'catalogue.edit' : 'catalogue.add')}
      wide
      onClose={onClose}
      stored={product}
      onSubmit={(form, saveEdit) => saveEdit(Object.fromEntries(form), (body) => saveProduct(product, body))}
    >
      <div className="field-pair">
        <Field name="name" label={t('field.name')} defaultValue={product?.name} required />
        <Field
          name="category"
          label={t('field.category')}
          defaultValue={product?.category}
          list={listId}
          required
        />
      </div>
      <datalist id={listId}>
        {categories.map((category) => (
          <option key={category} value={category} />
        ))}
      </datalist>
      <Field
        name="description"
        label={t('field.description')}
        control={(props) => <textarea {...props} rows={5} defaultValue={product?.description} />}
      />
      <Field
        name="link"
        label={t('field.link')}
        hint={t('field.linkHint')}
        inputMode="url"
        defaultValue={product?.link}
      />
      <div className="price-fields">
        {CURRENCIES.map(({ code, decimals }) => (
          <Field
            key={code}
            name={`price_${code}`}
            label={t(`common:currency.${code}`)}
            type="number"
            min={0}
            step={1 / 10 ** decimals}
            defaultValue={product?.[`price_${code}`]}
            required
          />
        ))}
        <p className="field-hint">{t('field.pricesHint')}</p>
      </div>
    </FormModal>
  );
}
