import { type Datasheet, MAX_DATASHEET_NAME_LENGTH } from '@thrum/protocol';
import { Download, type LucideIcon, Pencil, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { deleteDatasheet, downloadDatasheet, renameDatasheet } from '../../api/datasheets.ts';
import { FormModal } from '../../components/form-modal.tsx';
import { formText } from '../../lib/forms.ts';
import { useMayConfigure } from '../../state/session.ts';
import { ErrorBanner } from '../../ui/banner.tsx';
import { Field } from '../../ui/form.tsx';
import { useAction } from '../../ui/use-action.ts';

interface DatasheetActionsProps {
  datasheet: Datasheet;
  /** A compact button shows only its icon, to fit in a row of a list. */
  compact?: boolean;
  onDeleted?: () => void;
}

export function DatasheetActions({
  datasheet: { uuid, name, file },
  compact = false,
  onDeleted,
}: DatasheetActionsProps): ReactElement {
  const { t } = useTranslation('datasheets');
  const mayConfigure = useMayConfigure();
  const [dialog, setDialog] = useState<'rename' | 'delete' | null>(null);
  const saving = useAction({ mutationFn: () => downloadDatasheet(file, name) });
  const close = (): void => setDialog(null);

  const button = (action: string, Icon: LucideIcon, onClick: () => void, busy = false): ReactElement => (
    <button
      type="button"
      className={compact ? 'icon-button' : 'button'}
      aria-label={compact ? t('actionOnNamed', { action, name }) : undefined}
      title={compact ? action : undefined}
      aria-busy={busy}
      onClick={busy ? undefined : onClick}
    >
      <Icon />
      {!compact && action}
    </button>
  );

  return (
    <>
      <div className="datasheet-actions">
        {button(t('download'), Download, () => saving.mutate(), saving.isPending)}
        {mayConfigure && button(t('rename'), Pencil, () => setDialog('rename'))}
        {mayConfigure && button(t('delete'), Trash2, () => setDialog('delete'))}
      </div>
      {saving.isError && <ErrorBanner>{t('downloadFailed')}</ErrorBanner>}
      {dialog === 'rename' && (
        <FormModal
          title={t('rename')}
          onClose={close}
          stored={{ name }}
          onSubmit={(form, saveEdit) =>
            saveEdit({ name: formText(form, 'name') }, (body) => renameDatasheet(uuid, body))
          }
        >
          <Field
            name="name"
            label={t('name')}
            defaultValue={name}
            maxLength={MAX_DATASHEET_NAME_LENGTH}
            required
          />
        </FormModal>
      )}
      {dialog === 'delete' && (
        <FormModal
          title={t('deleteQuestion')}
          action={t('delete')}
          danger
          onClose={close}
          onSubmit={() => deleteDatasheet(uuid, onDeleted)}
        >
          <p>{t('deleteWarning', { name })}</p>
        </FormModal>
      )}
    </>
  );
}
