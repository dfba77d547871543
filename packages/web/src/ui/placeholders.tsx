import { CircleX, type LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

interface NoticeProps {
  icon: LucideIcon;
  title: string;
  /** Set this if the notice is the whole page. */
  heading?: boolean;
  children?: ReactNode;
}

/** A notice replaces a view's content. It explains why there is none, and what to do next. */
export function Notice({ icon: Icon, title, heading = false, children }: NoticeProps): ReactElement {
  const Title = heading ? 'h1' : 'p';
  return (
    <div className="notice">
      <span className="notice-icon">
        <Icon />
      </span>
      <Title className="notice-title">{title}</Title>
      {children}
    </div>
  );
}

export function LoadFailure({ title, onRetry }: { title: string; onRetry: () => void }): ReactElement {
  const { t } = useTranslation('common');
  return (
    <Notice icon={CircleX} title={title}>
      <button type="button" className="button" onClick={onRetry}>
        {t('retry')}
      </button>
    </Notice>
  );
}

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
