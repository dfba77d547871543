import './welcome.css';
import {
  Braces,
  ChartLine,
  ClockFading,
  Code,
  Database,
  LayoutGrid,
  type LucideIcon,
  Monitor,
  MonitorSmartphone,
  QrCode,
  RadioTower,
  SlidersHorizontal,
  Wrench,
} from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';

export const SOLUTIONS = [
  {
    slug: 'wall',
    icon: Monitor,
    document: 'wall',
    points: [
      ['tiles', LayoutGrid],
      ['stale', ClockFading],
      ['screens', MonitorSmartphone],
    ],
  },
  {
    slug: 'engineer',
    icon: Wrench,
    document: 'history',
    points: [
      ['limits', SlidersHorizontal],
      ['trends', ChartLine],
      ['register', QrCode],
    ],
  },
  {
    slug: 'developer',
    icon: Code,
    document: 'api',
    points: [
      ['mqtt', RadioTower],
      ['api', Braces],
      ['sql', Database],
    ],
  },
] as const;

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
