import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { MAX_REGISTER_BYTES, MAX_REGISTER_ROWS, type RegisterReport } from '@thrum/protocol';
import { CircleAlert, CircleCheck } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { hasStatus } from '../../api/errors.ts';
import { importRegister, previewRegister } from '../../api/register.ts';
import { UserError } from '../../lib/user-error.ts';
import { paths } from '../../routing/paths.ts';
import { FileError } from '../../ui/banner.tsx';
import { FileDrop } from '../../ui/file-drop.tsx';
import { Notice } from '../../ui/placeholders.tsx';
import { SettingsSection } from '../../ui/settings-section.tsx';
import { useAction } from '../../ui/use-action.ts';
import { ChangeTable, CountTable, ErrorTable } from './report-tables.tsx';

const MAX_MEGABYTES = MAX_REGISTER_BYTES / 1024 / 1024;

interface CheckedFile {
  file: File;
  report: RegisterReport;
}

function useImport(): {
  checking: UseMutationResult<CheckedFile, Error, File>;
  importing: UseMutationResult<RegisterReport, Error, CheckedFile>;
} {
  const { t } = useTranslation('register');
  const checking = useMutation({
    async mutationFn(chosen: File) {
      if (chosen.size > MAX_REGISTER_BYTES) throw new UserError(t('tooLarge', { megabytes: MAX_MEGABYTES }));
      // The file is copied, because it may be saved again on disk between the preview and the import.
      const bytes = await chosen.arrayBuffer().catch(() => {
        throw new UserError(t('unreadable'));
      });
      const file = new File([bytes], chosen.name);
      return { file, report: await previewRegister(file) };
    },
  });
  const importing = useAction({
    mutationFn: ({ file, report }: CheckedFile) => importRegister(file, report.fingerprint),
    onError(error, { file }) {
      if (hasStatus(error, 400, 409)) checking.mutate(file);
    },
  });
  return { checking, importing };
}

/** The children are the buttons that confirm or cancel the import. */
function Preview({ file, report, children }: CheckedFile & { children: ReactNode }): ReactElement {
  const { t } = useTranslation('register');
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  const { errors, errors_count, changes, counts } = report;
  const { sheet, encoding, rows, ignored_columns } = report.file;

  return (
    <section className="panel register-panel" aria-label={t('preview')}>
      <header>
        <div>
          <h2 ref={heading} tabIndex={-1}>
            {t('preview')}
          </h2>
          <p className="register-note">
            {[file.name, sheet ?? encoding, t('rowCount', { count: rows })].join(' · ')}
          </p>
        </div>
        <div className="register-actions">{children}</div>
      </header>
      {ignored_columns.length > 0 && <p>{t('ignoredColumns', { columns: ignored_columns.join(', ') })}</p>}
      {errors_count > 0 ? (
        <>
          <div className="banner banner-error" role="alert">
            <CircleAlert />
            <p>
              {t('errorCount', { count: errors_count })}{' '}
              {errors.length < errors_count && t('firstErrors', { count: errors.length })}
            </p>
          </div>
          <ErrorTable errors={errors} />
        </>
      ) : (
        <>
          <CountTable counts={counts} />
          {counts.sensor.adopt > 0 && <p className="register-note">{t('adoptHint')}</p>}
          {changes.length > 0 ? <ChangeTable changes={changes} /> : <p>{t('unchanged')}</p>}
        </>
      )}
    </section>
  );
}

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
