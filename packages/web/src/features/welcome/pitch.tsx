import './welcome.css';
import type { LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';

export function Hero({
  title,
  lead,
  children,
}: {
  title: string;
  lead: string;
  children: ReactNode;
}): ReactElement {
  return (
    <header className="hero">
      <h1>{title}</h1>
      <p>{lead}</p>
      <div>{children}</div>
    </header>
  );
}

export function Point({
  icon: Icon,
  title,
  children,
}: {
  icon: LucideIcon;
  title: ReactNode;
  children: string;
}): ReactElement {
  return (
    <li className="panel">
      <Icon />
      <h2>{title}</h2>
      <p>{children}</p>
    </li>
  );
}
