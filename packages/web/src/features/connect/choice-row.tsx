import { Pencil, X } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

interface ChoiceRowProps {
  title: string;
  /** A row that has no choice yet shows a button with this text. */
  offer?: string | undefined;
  onOpen?: (() => void) | undefined;
  onRemove?: (() => void) | undefined;
  children: ReactNode;
}

export function ChoiceRow({ title, offer, onOpen, onRemove, children }: ChoiceRowProps): ReactElement {
  const { t } = useTranslation('connect');
  return (
    <li>
      <div>
        <strong>{title}</strong>
        <div>{children}</div>
      </div>
      {onOpen && (
        <button
          type="button"
          className={offer ? 'button quiet' : 'icon-button'}
          aria-label={`${offer ?? t('editor.change')}: ${title}`}
          onClick={onOpen}
        >
          {offer ?? <Pencil />}
        </button>
      )}
      {onRemove && (
        <button
          type="button"
          className="icon-button"
          aria-label={`${t('editor.remove')}: ${title}`}
          onClick={onRemove}
        >
          <X />
        </button>
      )}
    </li>
  );
}
