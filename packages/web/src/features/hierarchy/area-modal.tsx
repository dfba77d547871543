import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { valuesIn } from '../../lib/form-values.ts';
import { paths } from '../../lib/paths.ts';
import { usePlant } from '../../lib/plant-context.ts';
import type { SaveEdit } from '../../ui/edit-form.tsx';
import { FormModal } from '../../ui/modal.tsx';
import { PictureField } from '../../ui/picture.tsx';
import type { AreaNode } from './hierarchy.ts';
import { RecordField } from './record-field.tsx';
import { saveRecord } from './save-record.ts';

export function AreaModal({ node, onClose }: { node?: AreaNode; onClose: () => void }): ReactElement {
  const { t } = useTranslation('hierarchy');
  const navigate = useNavigate();
  const company = usePlant().code;

  async function save(form: FormData, saveEdit: SaveEdit): Promise<void> {
    const uuid = await saveEdit(valuesIn(form), (values) =>
      saveRecord(node?.endpoint, ['areas'], { ...values, company }),
    );
    if (!node) await navigate(paths.hierarchy(company, uuid));
  }

  return (
    <FormModal
      title={t(node ? 'edit.area' : 'create.area')}
      failure={t('saveFailed.area')}
      stored={node?.record}
      onSubmit={save}
      onClose={onClose}
    >
      <RecordField name="name" defaultValue={node?.record.name} required />
      <PictureField label={t('field.logo')} path={node?.record.logo ?? null} />
    </FormModal>
  );
}
