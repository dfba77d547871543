import type { PastSettings } from '@thrum/protocol';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { FileError } from '../../ui/banner.tsx';
import { ColumnList } from './column-list.tsx';
import { FileSettings } from './file-settings.tsx';
import { Findings, RefusedCells } from './findings.tsx';
import { ImportProgress, ImportResult } from './outcome.tsx';
import { SeriesList } from './series-list.tsx';
import { useImport } from './use-import.ts';
import { usePreview } from './use-preview.ts';

interface ChosenFileProps {
  file: File;
  onBusy: (isBusy: boolean) => void;
  onDrop: () => void;
}

/** This panel takes one file from its preview to its result. */
export function ChosenFile({ file, onBusy, onDrop }: ChosenFileProps): ReactElement {
  const { t } = useTranslation(['past-readings', 'common']);
  const [settings, setSettings] = useState<PastSettings>({});
  const { preview, isReading, error } = usePreview(file, settings);
  const importing = useImport(file);
  const { isRunning, progress, result } = importing;
  useEffect(() => onBusy(isRunning), [onBusy, isRunning]);
  // The heading takes the focus, because the button that began the step has disappeared.
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), [isRunning]);

  const title = t(result ? 'result.title' : isRunning ? 'progress.title' : 'preview');
  const isPreview = !result && !isRunning;
  const isReady = preview && !isReading && !error && preview.readings > 0 && preview.questions.length === 0;
  const failure = error ?? importing.error;
  const editing = preview && {
    preview,
    settings,
    onChange: (change: PastSettings) => setSettings({ ...settings, ...change }),
  };

  return (
    <section className="panel past-panel" aria-label={title}>
      <header>
        <div>
          <h2 ref={heading} tabIndex={-1}>
            {title}
          </h2>
          <p className="past-note" role="status">
            {file.name} ·{' '}
            {isReading
              ? t('file.loading')
              : preview && `${t(`layout.${preview.layout}`)} · ${preview.encoding}`}
          </p>
        </div>
        <div className="past-actions">
          {isRunning && (
            <button type="button" className="button" onClick={importing.stop}>
              {t('progress.stop')}
            </button>
          )}
          {isPreview && (
            <>
              <button type="button" className="button" onClick={onDrop}>
                {t('common:cancel')}
              </button>
              <button
                type="button"
                className="button primary"
                disabled={!isReady}
                onClick={() => importing.start(settings)}
              >
                {t('import')}
              </button>
            </>
          )}
        </div>
      </header>
      {isPreview && failure && <FileError key={failure.message} error={failure} />}
      {isPreview && progress && <p role="status">{t('progress.interrupted', { stored: progress.stored })}</p>}
      {isPreview && !preview && isReading && <progress aria-label={t('file.loading')} />}
      {isRunning && <ImportProgress progress={progress} />}
      {result && <ImportResult result={result} />}
      {isPreview && editing && (
        <>
          <Findings preview={editing.preview} isOutdated={isReading || error !== null} />
          <FileSettings {...editing} />
          <SeriesList {...editing} />
          <ColumnList {...editing} />
        </>
      )}
      {!isRunning && preview && <RefusedCells preview={preview} />}
    </section>
  );
}
