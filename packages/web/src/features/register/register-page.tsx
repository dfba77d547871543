import './register.css';
import { BookOpen } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { publicPaths } from '../../lib/public-paths.ts';
import { useMayConfigure, useSession } from '../../lib/session.ts';
import { PastReadingsLink } from '../../ui/import-link.tsx';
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
          <Link className="button" to={publicPaths.document('register')}>
            <BookOpen />
            {text('guide')}
          </Link>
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
