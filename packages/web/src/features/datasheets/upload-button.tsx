import { MAX_DATASHEET_BYTES, MAX_DATASHEET_NAME_LENGTH } from '@thrum/protocol';
import { Upload } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { uploadDatasheet } from '../../api/datasheets.ts';
import { FormModal } from '../../components/form-modal.tsx';
import { UserError } from '../../lib/user-error.ts';
import { useMayConfigure } from '../../state/session.ts';
import { Field } from '../../ui/form.tsx';
import { formatSize, MB } from './datasheet-row.tsx';
import { OwnerFields } from './owner-fields.tsx';

export type Owner = { device: string } | { sensor: string };

const LIMIT = { size: MAX_DATASHEET_BYTES / MB };

function UploadModal({ owner, onClose }: { owner: Owner | undefined; onClose: () => void }): ReactElement {
  const { t, i18n } = useTranslation('datasheets');
  const { language } = i18n;
  const [file, setFile] = useState<File>();

  async function submit(form: FormData): Promise<void> {
    // The size is checked here, so that the user is not told only after minutes of uploading.
    if (file && file.size > MAX_DATASHEET_BYTES) {
      const message = t('upload.tooLarge', LIMIT);
      throw new UserError(message, { file: message });
    }
    for (const [field, value] of Object.entries(owner ?? {})) form.set(field, value);
    await uploadDatasheet(form);
  }

  return (
    <FormModal title={t('upload.title')} action={t('upload.button')} onClose={onClose} onSubmit={submit}>
      <Field
        name="file"
        label={t('upload.file')}
        hint={t('upload.fileHint', LIMIT)}
        control={(props) => (
          <span className="file-button datasheet-drop">
            <Upload />
            {file ? `${file.name} · ${formatSize(file.size, language)}` : t('upload.chooseFile')}
            <input
              {...props}
              type="file"
              required
              accept="application/pdf,image/png,image/jpeg,image/gif,image/webp"
              onChange={({ target }) => setFile(target.files?.[0])}
            />
          </span>
        )}
      />
      {!owner && <OwnerFields />}
      <Field
        name="name"
        label={t('name')}
        hint={t('upload.nameHint')}
        maxLength={MAX_DATASHEET_NAME_LENGTH}
      />
    </FormModal>
  );
}

/** Without an `owner`, the form asks for one. */
export function UploadButton({ owner }: { owner?: Owner }): ReactNode {
  const { t } = useTranslation('datasheets');
  const [open, setOpen] = useState(false);
  if (!useMayConfigure()) return null;
  return (
    <>
      <button type="button" className={owner ? 'button' : 'button primary'} onClick={() => setOpen(true)}>
        <Upload />
        {t('upload.button')}
      </button>
      {open && <UploadModal owner={owner} onClose={() => setOpen(false)} />}
    </>
  );
}
