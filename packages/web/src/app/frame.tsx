import './frame.css';
import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { publicPaths } from '../lib/public-paths.ts';
import { LinkTabs } from '../ui/link-tabs.tsx';
import { Logo } from '../ui/logo.tsx';
import { LanguagePicker, ThemePicker } from '../ui/preference-pickers.tsx';

interface FrameProps extends ComponentProps<typeof LinkTabs> {
  home: string;
  actions: ReactNode;
  children: ReactNode;
}

/** Holds the pages that belong to no plant: the public ones, and Superadmin. */
export function Frame({ home, actions, children, ...navigation }: FrameProps): ReactElement {
  const { t } = useTranslation('app');
  return (
    <div className="frame">
      <a className="button skip-link" href="#content">
        {t('shell.skipToContent')}
      </a>
      <header>
        <Link className="frame-brand" to={home}>
          <Logo />
        </Link>
        <LinkTabs {...navigation} />
        <div className="frame-actions">{actions}</div>
      </header>
      <main id="content" tabIndex={-1}>
        {children}
      </main>
      <footer>
        <Link to={publicPaths.connectionCheck}>{t('publicMenu.connectionCheck')}</Link>
        <LanguagePicker />
        <ThemePicker />
      </footer>
    </div>
  );
}
