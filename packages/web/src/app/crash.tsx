import { CircleX } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useRouteError } from 'react-router-dom';
import { Notice } from '../ui/notice.tsx';

export function Crash(): ReactElement {
  const { t } = useTranslation('app');
  const error = useRouteError();
  return (
    <Notice icon={CircleX} title={t('crash.title')} heading>
      <p>{t('crash.lead')}</p>
      {error instanceof Error && <code>{error.message}</code>}
      <button type="button" className="button primary" onClick={() => location.reload()}>
        {t('crash.reload')}
      </button>
    </Notice>
  );
}
