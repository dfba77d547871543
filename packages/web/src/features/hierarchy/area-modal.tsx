import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { valuesIn } from '../../lib/form-values.ts';
import { paths } from '../../lib/paths.ts';
import { usePlant } from '../../lib/plant-context.ts';
import type { SaveEdit } from '../../ui/edit-form.tsx';
import { FormModal } from '../../ui/modal.tsx';
import { PictureField } from '../../ui/picture.tsx';
import { useDialogTexts } from './dialog-texts.ts';
import { useFieldTexts } from '../../ui/field-texts.ts';
import type { AreaNode } from './hierarchy.ts';
import { RecordField } from './record-field.tsx';
import { saveRecord } from './save-record.ts';

export function AreaModal({ node, onClose }: { node?: AreaNode; onClose: () => void }): ReactElement {
  const text = useDialogTexts();
  const label = useFieldTexts();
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
      title={text(node ? 'edit-area' : 'create-area')}
      failure={text('saveFailed-area')}
      stored={node?.record}
      onSubmit={save}
      onClose={onClose}
    >
      <RecordField name="name" defaultValue={node?.record.name} required />
      <PictureField label={label('logo')} path={node?.record.logo ?? null} />
    </FormModal>
  );
}
