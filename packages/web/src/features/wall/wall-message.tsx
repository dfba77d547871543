import './wall.css';
import type { LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';

interface WallMessageProps {
  icon: LucideIcon;
  title: string;
  lead?: string | undefined;
  children?: ReactNode;
}

/** A message fills the screen, or the place of the tiles, when there are no readings to show. */
export function WallMessage({ icon: Icon, title, lead, children }: WallMessageProps): ReactElement {
  return (
    <main className="wall-message" aria-live="polite">
      <Icon />
      <h1>{title}</h1>
      {children}
      {lead && <p>{lead}</p>}
    </main>
  );
}
