import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, Outlet } from 'react-router-dom';
import { paths } from '../lib/paths.ts';
import { publicPaths } from '../lib/public-paths.ts';
import { useSession } from '../lib/session.ts';
import { Frame } from './frame.tsx';

export function PublicLayout(): ReactElement {
  const { t } = useTranslation(['app', 'auth']);
  const isSignedIn = useSession(({ session }) => session !== null);
  return (
    <Frame
      home={paths.welcome}
      label={t('shell.menuLabel')}
      tabs={[
        { to: '/solution', label: t('publicMenu.solutions') },
        { to: '/store', label: t('publicMenu.store') },
        { to: publicPaths.software, label: t('publicMenu.software') },
        { to: '/document', label: t('publicMenu.documents') },
        { to: publicPaths.about, label: t('publicMenu.about') },
        { to: publicPaths.faq, label: t('publicMenu.faq') },
      ]}
      actions={
        <Link className="button primary" to={isSignedIn ? paths.home : paths.signIn}>
          {isSignedIn ? t('publicMenu.dashboard') : t('auth:signIn.title')}
        </Link>
      }
    >
      <Outlet />
    </Frame>
  );
}
