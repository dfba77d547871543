import './register.css';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { ManualButton, PastReadingsLink } from '../../components/links.tsx';
import { Page } from '../../components/page.tsx';
import { useMayConfigure, useSession } from '../../state/session.ts';
import { DownloadSection } from './download-section.tsx';
import { ImportSection } from './import-section.tsx';

export function RegisterPage(): ReactElement {
  const { t } = useTranslation('register');
  // A preview is of one company's plant, and must not be confirmed in another.
  const company = useSession((session) => session.company);
  return (
    <Page
      title={t('title')}
      subtitle={t('subtitle')}
      actions={
        <>
          <PastReadingsLink />
          <ManualButton page="register" label={t('guide')} />
        </>
      }
    >
      <DownloadSection />
      {useMayConfigure() ? (
        <ImportSection key={company} />
      ) : (
        <p className="register-note">{t('needsEngineer')}</p>
      )}
    </Page>
  );
}
