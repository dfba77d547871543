import './link-tabs.css';
import './menu-links.css';
import type { ReactElement } from 'react';
import { NavLink } from 'react-router-dom';

interface LinkTabsProps {
  label: string;
  tabs: readonly { to: string; label: string; lang?: string }[];
}

/** Links to sibling pages. One stays marked on every page beneath its own. */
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
