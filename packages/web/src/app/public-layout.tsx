import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, Outlet } from 'react-router-dom';
import { paths } from '../lib/paths.ts';
import { publicPaths } from '../lib/public-paths.ts';
import { useSession } from '../lib/session.ts';
import { useFrameTexts } from './frame-texts.ts';
import { Frame } from './frame.tsx';

export function PublicLayout(): ReactElement {
  const { t } = useTranslation();
  const text = useFrameTexts();
  const isSignedIn = useSession(({ session }) => session !== null);
  return (
    <Frame
      home={paths.welcome}
      label={t('shell.menu')}
      tabs={[
        { to: '/solution', label: text('solutions') },
        { to: '/store', label: text('store') },
        { to: publicPaths.software, label: text('software') },
        { to: '/document', label: text('documents') },
        { to: publicPaths.about, label: text('about') },
        { to: publicPaths.faq, label: text('faq') },
      ]}
      actions={
        <Link className="button primary" to={isSignedIn ? paths.home : paths.signIn}>
          {isSignedIn ? text('dashboard') : t('signIn.title')}
        </Link>
      }
    >
      <Outlet />
    </Frame>
  );
}
