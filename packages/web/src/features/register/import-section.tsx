import { MAX_REGISTER_ROWS } from '@thrum/protocol';
import { CircleCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { paths } from '../../routing/paths.ts';
import { FileError } from '../../ui/banner.tsx';
import { FileDrop } from '../../ui/file-drop.tsx';
import { Notice } from '../../ui/placeholders.tsx';
import { SettingsSection } from '../../ui/settings-section.tsx';
import { Preview } from './preview.tsx';
import { MAX_MEGABYTES, useImport } from './use-import.ts';

export function ImportSection(): ReactElement {
  const { t, i18n } = useTranslation(['register', 'common']);
  const { checking, importing } = useImport();
  const checked = importing.isSuccess ? undefined : checking.data;
  const count = checked?.report.changes.length ?? 0;
  const failed = [checking, importing].find(({ error }) => error);

  function choose(file: File): void {
    importing.reset();
    checking.mutate(file);
  }

  function cancel(): void {
    importing.reset();
    checking.reset();
  }

  return (
    <>
      <SettingsSection title={t('import')} lead={t('importLead')}>
        <FileDrop
          label={t('chooseFile')}
          accept=".csv,.tsv,.txt,.xlsx,.xls"
          disabled={importing.isPending}
          onChoose={choose}
        >
          {checking.isPending
            ? t('checking')
            : t('dropHint', {
                megabytes: MAX_MEGABYTES,
                rows: MAX_REGISTER_ROWS.toLocaleString(i18n.language),
              })}
        </FileDrop>
        {failed?.error && <FileError key={failed.submittedAt} error={failed.error} />}
      </SettingsSection>

      {checked && (
        <Preview {...checked}>
          <button type="button" className="button" disabled={importing.isPending} onClick={cancel}>
            {t('common:cancel')}
          </button>
          {count > 0 && (
            <button
              type="button"
              className="button primary"
              disabled={importing.isPending}
              onClick={() => importing.mutate(checked)}
            >
              {importing.isPending ? t('importing') : t('importChanges', { count })}
            </button>
          )}
        </Preview>
      )}
      {importing.data && (
        <div className="panel register-panel" role="status">
          <Notice icon={CircleCheck} title={t('imported', { count: importing.data.changes.length })}>
            <Link className="button primary" to={paths.devices}>
              {t('openDevices')}
            </Link>
          </Notice>
        </div>
      )}
    </>
  );
}
