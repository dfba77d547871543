import '../../ui/form.css';
import { MAX_REGISTER_ROWS } from '@thrum/protocol';
import { CircleCheck, FileSpreadsheet } from 'lucide-react';
import { type ReactElement, useId } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { paths } from '../../lib/paths.ts';
import { Notice } from '../../ui/notice.tsx';
import { SettingsSection } from '../../ui/settings-section.tsx';
import { Failure } from './failure.tsx';
import { Preview } from './preview.tsx';
import { useRegisterTexts } from './texts.ts';
import { MAX_MEGABYTES, useImport } from './use-import.ts';

export function ImportSection(): ReactElement {
  const { t, i18n } = useTranslation();
  const text = useRegisterTexts();
  const hint = useId();
  const { checking, importing } = useImport();
  const checked = importing.isSuccess ? undefined : checking.data;
  const count = checked?.report.changes.length ?? 0;
  const failed = [checking, importing].find(({ error }) => error);

  function choose(file: File | undefined): void {
    if (!file || importing.isPending) return;
    importing.reset();
    checking.mutate(file);
  }

  function cancel(): void {
    importing.reset();
    checking.reset();
  }

  return (
    <>
      <SettingsSection title={text('import')} lead={text('importLead')}>
        <div
          className="register-drop"
          onDragOver={(event) => event.preventDefault()}
          onDrop={(event) => {
            event.preventDefault();
            choose(event.dataTransfer.files[0]);
          }}
        >
          <label className="button file-button">
            <FileSpreadsheet />
            {text('choose')}
            <input
              type="file"
              name="file"
              accept=".csv,.tsv,.txt,.xlsx,.xls"
              aria-describedby={hint}
              disabled={importing.isPending}
              onChange={({ target }) => {
                choose(target.files?.[0]);
                // Or the same file, once mended, could not be chosen again.
                target.value = '';
              }}
            />
          </label>
          <p id={hint} className="register-note" role="status">
            {checking.isPending
              ? text('checking')
              : text('dropHint', {
                  megabytes: MAX_MEGABYTES,
                  rows: MAX_REGISTER_ROWS.toLocaleString(i18n.language),
                })}
          </p>
        </div>
        {failed?.error && <Failure key={failed.submittedAt} error={failed.error} />}
      </SettingsSection>

      {checked && (
        <Preview {...checked}>
          <button type="button" className="button" disabled={importing.isPending} onClick={cancel}>
            {t('common.cancel')}
          </button>
          {count > 0 && (
            <button
              type="button"
              className="button primary"
              disabled={importing.isPending}
              onClick={() => importing.mutate(checked)}
            >
              {importing.isPending ? text('importing') : text('confirm', { count })}
            </button>
          )}
        </Preview>
      )}
      {importing.data && (
        <div className="panel register-panel" role="status">
          <Notice icon={CircleCheck} title={text('imported', { count: importing.data.changes.length })}>
            <Link className="button primary" to={paths.devices}>
              {text('toDevices')}
            </Link>
          </Notice>
        </div>
      )}
    </>
  );
}
