import {
  Braces,
  ChartLine,
  ClockFading,
  Code,
  Database,
  LayoutGrid,
  Monitor,
  MonitorSmartphone,
  QrCode,
  RadioTower,
  SlidersHorizontal,
  Wrench,
} from 'lucide-react';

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
