import './auth.css';
import { ArrowLeftRight, Check, LogOut, ShieldCheck } from 'lucide-react';
import { AlertDialog, DropdownMenu as Menu } from 'radix-ui';
import { type ReactElement, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { Picture } from '../../components/picture.tsx';
import { LANGUAGES } from '../../lib/i18n/language.ts';
import { setLanguage } from '../../lib/i18n/load-language.ts';
import { paths } from '../../routing/paths.ts';
import { setTheme, THEMES, useTheme } from '../../state/preferences.ts';
import { useMembership, useSession, useUser } from '../../state/session.ts';
import { signOut } from './sign-in-out.ts';

interface LogoutDialogProps {
  open: boolean;
  onOpenChange: (open: boolean) => void;
  /** The menu item that opened the dialog no longer exists when it closes, so the caller restores the focus. */
  onClosed: () => void;
}

function LogoutDialog({ open, onOpenChange, onClosed }: LogoutDialogProps): ReactElement {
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

function MenuChoice({
  value,
  label,
  onSelect,
}: {
  value: string;
  label: string;
  onSelect: () => void;
}): ReactElement {
  return (
    <Menu.RadioItem className="menu-item" value={value} onSelect={onSelect}>
      {label}
      <Menu.ItemIndicator className="menu-check">
        <Check />
      </Menu.ItemIndicator>
    </Menu.RadioItem>
  );
}

export function AccountMenu(): ReactElement | null {
  const { t, i18n } = useTranslation(['auth', 'common']);
  const theme = useTheme();
  const user = useUser();
  const membership = useMembership();
  const trigger = useRef<HTMLButtonElement>(null);
  const [confirming, setConfirming] = useState(false);
  if (!user) return null;

  return (
    <>
      <Menu.Root modal={false}>
        <Menu.Trigger ref={trigger} className="avatar" aria-label={t('accountMenu')}>
          {user.photoURL ? <Picture path={user.photoURL} /> : Array.from(user.username)[0]}
        </Menu.Trigger>
        <Menu.Portal>
          <Menu.Content className="popover menu" align="end" sideOffset={8} collisionPadding={8}>
            <Menu.Label className="account">
              {user.username}
              {membership && (
                <small>
                  {membership.name} · {t(`common:role.${membership.role}`)}
                </small>
              )}
            </Menu.Label>
            <Menu.Separator className="menu-separator" />
            <Menu.RadioGroup value={i18n.language} aria-label={t('common:preferences.language')}>
              <Menu.Label className="menu-label">{t('common:preferences.language')}</Menu.Label>
              {LANGUAGES.map(({ code, name }) => (
                <MenuChoice key={code} value={code} label={name} onSelect={() => setLanguage(code)} />
              ))}
            </Menu.RadioGroup>
            <Menu.Separator className="menu-separator" />
            <Menu.RadioGroup value={theme} aria-label={t('common:preferences.theme')}>
              <Menu.Label className="menu-label">{t('common:preferences.theme')}</Menu.Label>
              {THEMES.map((value) => (
                <MenuChoice
                  key={value}
                  value={value}
                  label={t(`common:preferences.themeName.${value}`)}
                  onSelect={() => setTheme(value)}
                />
              ))}
            </Menu.RadioGroup>
            <Menu.Separator className="menu-separator" />
            <Menu.Item className="menu-item" asChild>
              <Link to={paths.chooseCompany}>
                <ArrowLeftRight />
                {t(user.companies.length > 1 ? 'switchCompany' : 'joinCompany.title')}
              </Link>
            </Menu.Item>
            {user.superadmin && (
              <Menu.Item className="menu-item" asChild>
                <Link to={paths.superadmin}>
                  <ShieldCheck />
                  {t('superadmin')}
                </Link>
              </Menu.Item>
            )}
            <Menu.Item className="menu-item" onSelect={() => setConfirming(true)}>
              <LogOut />
              {t('logout.action')}
            </Menu.Item>
          </Menu.Content>
        </Menu.Portal>
      </Menu.Root>
      <LogoutDialog
        open={confirming}
        onOpenChange={setConfirming}
        onClosed={() => trigger.current?.focus()}
      />
    </>
  );
}
