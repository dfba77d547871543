import { CircleAlert } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { ChangeTable, CountTable, ErrorTable } from './report-tables.tsx';
import type { Checked } from './use-import.ts';

/** The children are the buttons that confirm or cancel the import. */
export function Preview({ file, report, children }: Checked & { children: ReactNode }): ReactElement {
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
