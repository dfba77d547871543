import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { withdrawJoinRequest } from '../../api/account.ts';
import { useAccessChange } from '../../state/session.ts';
import { ErrorBanner } from '../../ui/banner.tsx';
import { useAction } from '../../ui/use-action.ts';

/** `keys` are the company keys that the user has entered and that no admin has answered yet. */
export function JoinRequests({ keys }: { keys: readonly string[] }): ReactElement | null {
  const { t } = useTranslation('auth');
  const withdrawal = useAction({
    mutationFn: withdrawJoinRequest,
    // The access banner need not report a change that the user made.
    onSuccess: () => useAccessChange.setState({ change: null }),
  });
  if (keys.length === 0) return null;
  return (
    <section className="join-requests" aria-label={t('joinCompany.waiting')}>
      <h2>{t('joinCompany.waiting')}</h2>
      <ul>
        {keys.map((key) => (
          <li key={key}>
            <strong>{key}</strong>
            <button
              type="button"
              className="button quiet"
              aria-label={t('joinCompany.withdrawNamed', { name: key })}
              disabled={withdrawal.isPending}
              onClick={() => withdrawal.mutate(key)}
            >
              {t('joinCompany.withdraw')}
            </button>
          </li>
        ))}
      </ul>
      <small role="status">{t('joinCompany.waitingHint')}</small>
      {withdrawal.isError && <ErrorBanner>{t('joinCompany.withdrawFailed')}</ErrorBanner>}
    </section>
  );
}
