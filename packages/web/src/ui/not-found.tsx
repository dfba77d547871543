import { Compass } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { paths } from '../lib/paths.ts';
import { Notice } from './notice.tsx';
import { PageTitle } from './page.tsx';

export function NotFound({ hint }: { hint?: string }): ReactElement {
  const { t } = useTranslation('common');
  return (
    <div data-page="not-found">
      <PageTitle title={t('notFound.title')} />
      <Notice icon={Compass} title={t('notFound.title')} heading>
        <p>{hint ?? t('notFound.unknownAddress')}</p>
        <Link className="button primary" to={paths.home}>
          {t('notFound.goHome')}
        </Link>
      </Notice>
    </div>
  );
}
