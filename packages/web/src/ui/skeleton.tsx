import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';

export function Skeleton({ blocks }: { blocks: number }): ReactElement {
  const { t } = useTranslation('common');
  return (
    <div className="skeleton" role="status">
      <p>{t('loading')}</p>
      {Array.from({ length: blocks }, (_, index) => (
        <div key={index} className="skeleton-block" />
      ))}
    </div>
  );
}
