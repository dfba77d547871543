import './view-tabs.css';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';

interface ViewTabsProps {
  label: string;
  tabs: { label: string; to: string; current: boolean }[];
}

/** Views of one subject. Each has an address of its own, so they are links. */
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
