import './accounts.css';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { callAccount } from '../lib/account.ts';
import { ApiError } from '../lib/http.ts';
import { useUser } from '../lib/session.ts';
import { useAction } from '../lib/use-action.ts';

/** Shown while the signed-in user has an address that is not verified. */
export function VerificationNote(): ReactElement | null {
  const { t } = useTranslation(['account', 'common']);
  const user = useUser();
  const { mutate, data, error, isPending } = useAction({
    mutationFn: () => callAccount('/verification', { method: 'POST' }),
  });
  if (!user?.email || user.email_state === 'verified') return null;
  return (
    <div className="verification">
      <p>
        {t(user.email_state === 'mailed' ? 'verification.mailedNote' : 'verification.unverifiedNote', {
          email: user.email,
        })}
      </p>
      <button type="button" disabled={isPending} onClick={() => mutate()}>
        {t('verification.resend')}
      </button>
      <p role="status">
        {data && t(data.email_state === 'mailed' ? 'verification.resent' : 'verification.notSent')}
        {error && (error instanceof ApiError ? error.message : t('common:serverUnreachable'))}
      </p>
    </div>
  );
}
