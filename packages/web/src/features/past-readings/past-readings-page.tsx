import './past-readings.css';
import { useMutation } from '@tanstack/react-query';
import { MAX_PAST_BYTES, MAX_PAST_MEGABYTES } from '@thrum/protocol';
import { type ReactElement, useState } from 'react';
import { useMayConfigure, useSession } from '../../lib/session.ts';
import { Failure, FileRefusal } from '../../ui/failure.tsx';
import { FileDrop } from '../../ui/file-drop.tsx';
import { ManualButton } from '../../ui/manual-button.tsx';
import { Page } from '../../ui/page.tsx';
import { SettingsSection } from '../../ui/settings-section.tsx';
import { ChosenFile } from './chosen-file.tsx';
import { usePastTexts } from './texts.ts';

function ImportSteps(): ReactElement {
  const text = usePastTexts();
  const [isBusy, setBusy] = useState(false);
  const choice = useMutation({
    async mutationFn(chosen: File) {
      if (chosen.size > MAX_PAST_BYTES)
        throw new FileRefusal(text('tooLarge', { megabytes: MAX_PAST_MEGABYTES }));
      // A copy, since a logger may still be writing to the file on disk.
      const bytes = await chosen.arrayBuffer().catch(() => {
        throw new FileRefusal(text('unreadable'));
      });
      return new File([bytes], chosen.name);
    },
  });
  return (
    <>
      <SettingsSection title={text('file')} lead={text('fileLead')}>
        <FileDrop
          label={text('choose')}
          accept=".csv,.tsv,.txt,.dat"
          disabled={isBusy}
          onChoose={choice.mutate}
        >
          {text('dropHint', { megabytes: MAX_PAST_MEGABYTES })}
        </FileDrop>
        {choice.error && <Failure key={choice.submittedAt} error={choice.error} />}
      </SettingsSection>
      {choice.data && (
        <ChosenFile key={choice.submittedAt} file={choice.data} onBusy={setBusy} onDrop={choice.reset} />
      )}
    </>
  );
}

export function PastReadingsPage(): ReactElement {
  const text = usePastTexts();
  // A preview is of one company's sensors, and must not be confirmed in another.
  const company = useSession((session) => session.company);
  return (
    <Page
      title={text('title')}
      subtitle={text('subtitle')}
      actions={<ManualButton page="past-readings" label={text('guide')} />}
    >
      {useMayConfigure() ? <ImportSteps key={company} /> : <p className="past-note">{text('role')}</p>}
    </Page>
  );
}
