import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';

interface PagerProps {
  page: number;
  pages: number;
  onTurn: (page: number) => void;
}

export function Pager({ page, pages, onTurn }: PagerProps): ReactElement {
  const { t } = useTranslation('home');
  return (
    <nav className="pager" aria-label={t('pager.label')}>
      <span aria-live="polite">{t('pager.position', { page, pages })}</span>
      <button
        type="button"
        className="button"
        aria-label={t('pager.previous')}
        disabled={page === 1}
        onClick={() => onTurn(page - 1)}
      >
        <ChevronLeft />
      </button>
      <button
        type="button"
        className="button"
        aria-label={t('pager.next')}
        disabled={page === pages}
        onClick={() => onTurn(page + 1)}
      >
        <ChevronRight />
      </button>
    </nav>
  );
}
