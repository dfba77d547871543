import './accounts.css';
import type { ReactElement } from 'react';
import { callAccount } from '../lib/account.ts';
import { ApiError } from '../lib/http.ts';
import { useUser } from '../lib/session.ts';
import { useAction } from '../lib/use-action.ts';
import { useAccountTexts } from './account-texts.ts';
import { useControlTexts } from './texts.ts';

/** Shown while the signed-in user has an address that is not verified. */
export function VerificationNote(): ReactElement | null {
  const text = useAccountTexts();
  const controlText = useControlTexts();
  const user = useUser();
  const { mutate, data, error, isPending } = useAction({
    mutationFn: () => callAccount('/verification', { method: 'POST' }),
  });
  if (!user?.email || user.email_state === 'verified') return null;
  return (
    <div className="verification">
      <p>{text(user.email_state === 'mailed' ? 'mailedNote' : 'unverifiedNote', { email: user.email })}</p>
      <button type="button" disabled={isPending} onClick={() => mutate()}>
        {text('resend')}
      </button>
      <p role="status">
        {data && text(data.email_state === 'mailed' ? 'resent' : 'notSent')}
        {error && (error instanceof ApiError ? error.message : controlText('unreachable'))}
      </p>
    </div>
  );
}
