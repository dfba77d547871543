import type { ReactElement } from 'react';
import { useAccessChange } from '../../lib/access-change.ts';
import { callAccount } from '../../lib/account.ts';
import { useAction } from '../../lib/use-action.ts';
import { ErrorBanner } from '../../ui/banner.tsx';
import { useAuthTexts } from './texts.ts';

/** The keys that the user has entered and that no admin has answered. */
export function JoinRequests({ keys }: { keys: readonly string[] }): ReactElement | null {
  const text = useAuthTexts();
  const withdrawal = useAction({
    mutationFn: (key: string) =>
      callAccount(`/join-requests?key=${encodeURIComponent(key)}`, { method: 'DELETE' }),
    // What the user did themselves is no news to them.
    onSuccess: () => useAccessChange.setState({ change: null }),
  });
  if (keys.length === 0) return null;
  return (
    <section className="join-requests" aria-label={text('waiting')}>
      <h2>{text('waiting')}</h2>
      <ul>
        {keys.map((key) => (
          <li key={key}>
            <strong>{key}</strong>
            <button
              type="button"
              className="button quiet"
              aria-label={text('withdrawNamed', { name: key })}
              disabled={withdrawal.isPending}
              onClick={() => withdrawal.mutate(key)}
            >
              {text('withdraw')}
            </button>
          </li>
        ))}
      </ul>
      <small role="status">{text('waitingHint')}</small>
      {withdrawal.isError && <ErrorBanner>{text('withdrawFailed')}</ErrorBanner>}
    </section>
  );
}
