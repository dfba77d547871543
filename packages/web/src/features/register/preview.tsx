import { CircleAlert } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect, useRef } from 'react';
import { ChangeTable, CountTable, ErrorTable } from './report-tables.tsx';
import { useRegisterTexts } from './texts.ts';
import type { Checked } from './use-import.ts';

/** Its children are the buttons that confirm or drop it. */
export function Preview({ file, report, children }: Checked & { children: ReactNode }): ReactElement {
  const text = useRegisterTexts();
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  const { errors, errors_count, changes, counts } = report;
  const { sheet, encoding, rows, ignored_columns } = report.file;

  return (
    <section className="panel register-panel" aria-label={text('preview')}>
      <header>
        <div>
          <h2 ref={heading} tabIndex={-1}>
            {text('preview')}
          </h2>
          <p className="register-note">
            {[file.name, sheet ?? encoding, text('rows', { count: rows })].join(' · ')}
          </p>
        </div>
        <div className="register-actions">{children}</div>
      </header>
      {ignored_columns.length > 0 && <p>{text('ignored', { columns: ignored_columns.join(', ') })}</p>}
      {errors_count > 0 ? (
        <>
          <div className="banner banner-error" role="alert">
            <CircleAlert />
            <p>
              {text('errors', { count: errors_count })}{' '}
              {errors.length < errors_count && text('firstErrors', { count: errors.length })}
            </p>
          </div>
          <ErrorTable errors={errors} />
        </>
      ) : (
        <>
          <CountTable counts={counts} />
          {counts.sensor.adopt > 0 && <p className="register-note">{text('adoptHint')}</p>}
          {changes.length > 0 ? <ChangeTable changes={changes} /> : <p>{text('unchanged')}</p>}
        </>
      )}
    </section>
  );
}
