import './auth.css';
import { Info, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useAccessChange } from '../../state/session.ts';

/** Says why the screen has just changed under the user. */
export function AccessBanner(): ReactElement | null {
  const { t } = useTranslation(['auth', 'common']);
  const { change } = useAccessChange();
  if (!change) return null;
  return (
    <div className="banner banner-access" role="status">
      <Info />
      <p>
        {t(
          `accessChange.${change.kind}`,
          change.kind === 'role' ? { ...change, role: t(`common:role.${change.role}`) } : change,
        )}
      </p>
      <button
        type="button"
        className="icon-button"
        aria-label={t('common:dismiss')}
        onClick={() => useAccessChange.setState({ change: null })}
      >
        <X />
      </button>
    </div>
  );
}
