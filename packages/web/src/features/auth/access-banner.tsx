import './auth.css';
import { Info, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useAccessChange } from '../../state/session.ts';

/** The banner explains a change of session, role or membership that the user did not ask for. */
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
