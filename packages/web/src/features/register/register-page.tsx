import './register.css';
import type { ReactElement } from 'react';
import { useMayConfigure, useSession } from '../../lib/session.ts';
import { PastReadingsLink } from '../../ui/import-link.tsx';
import { ManualButton } from '../../ui/manual-button.tsx';
import { Page } from '../../ui/page.tsx';
import { DownloadSection } from './download-section.tsx';
import { ImportSection } from './import-section.tsx';
import { useRegisterTexts } from './texts.ts';

export function RegisterPage(): ReactElement {
  const text = useRegisterTexts();
  // A preview is of one company's plant, and must not be confirmed in another.
  const company = useSession((session) => session.company);
  return (
    <Page
      title={text('title')}
      subtitle={text('subtitle')}
      actions={
        <>
          <PastReadingsLink />
          <ManualButton page="register" label={text('guide')} />
        </>
      }
    >
      <DownloadSection />
      {useMayConfigure() ? (
        <ImportSection key={company} />
      ) : (
        <p className="register-note">{text('importRole')}</p>
      )}
    </Page>
  );
}
