import type { ReactElement } from 'react';
import { Link, NavLink } from 'react-router-dom';

interface LinkTabsProps {
  label: string;
  tabs: readonly { to: string; label: string; lang?: string }[];
}

/** These tabs link to sibling pages. A tab stays marked on every page below its own. */
export function LinkTabs({ label, tabs }: LinkTabsProps): ReactElement {
  return (
    <nav className="link-tabs menu-links" aria-label={label}>
      {tabs.map((tab) => (
        <NavLink key={tab.to} to={tab.to} lang={tab.lang}>
          {tab.label}
        </NavLink>
      ))}
    </nav>
  );
}

interface ViewTabsProps {
  label: string;
  tabs: { label: string; to: string; current: boolean }[];
}

/** These tabs switch between views of one subject. Each view has its own URL, so they are links. */
export function ViewTabs({ label, tabs }: ViewTabsProps): ReactElement {
  return (
    <nav className="view-tabs" aria-label={label}>
      {tabs.map((tab) => (
        <Link key={tab.label} to={tab.to} aria-current={tab.current ? 'page' : undefined} preventScrollReset>
          {tab.label}
        </Link>
      ))}
    </nav>
  );
}
