import { AlertDialog } from 'radix-ui';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useSession } from '../../state/session.ts';
import { signOut } from './sign-out.ts';

interface LogoutDialogProps {
  open: boolean;
  onOpenChange: (open: boolean) => void;
  /** The menu item that opened the dialog no longer exists when it closes, so the caller restores the focus. */
  onClosed: () => void;
}

export function LogoutDialog({ open, onOpenChange, onClosed }: LogoutDialogProps): ReactElement {
  const { t } = useTranslation(['auth', 'common']);
  const leaving = useSession(({ signedOut }) => signedOut);
  return (
    <AlertDialog.Root open={open || leaving} onOpenChange={onOpenChange}>
      <AlertDialog.Portal>
        <AlertDialog.Overlay className="overlay" />
        <AlertDialog.Content className="dialog" onCloseAutoFocus={onClosed}>
          <AlertDialog.Title>{t('logout.question')}</AlertDialog.Title>
          <AlertDialog.Description>{t('logout.warning')}</AlertDialog.Description>
          <footer>
            <AlertDialog.Cancel className="button" disabled={leaving}>
              {t('common:cancel')}
            </AlertDialog.Cancel>
            <button
              type="button"
              className="button primary"
              disabled={leaving}
              onClick={() => void signOut()}
            >
              {t('logout.action')}
            </button>
          </footer>
        </AlertDialog.Content>
      </AlertDialog.Portal>
    </AlertDialog.Root>
  );
}
