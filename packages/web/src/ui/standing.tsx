import './health.css';
import {
  CircleCheck,
  CircleDashed,
  CirclePause,
  ClockFading,
  Hourglass,
  type LucideIcon,
  OctagonAlert,
  TriangleAlert,
} from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Standing } from '../live/concern.ts';

/** Each standing has a shape of its own, so that colour is never the only signal. */
const SHAPES: Record<Standing, LucideIcon> = {
  Unsatisfactory: OctagonAlert,
  Satisfactory: TriangleAlert,
  stale: ClockFading,
  unjudged: CircleDashed,
  learning: Hourglass,
  Good: CircleCheck,
  off: CirclePause,
};

export function StandingIcon({ standing }: { standing: Standing }): ReactElement {
  const Shape = SHAPES[standing];
  return <Shape className="standing-icon" data-standing={standing} />;
}

export function StandingBadge({ standing, label }: { standing: Standing; label?: string }): ReactElement {
  const { t } = useTranslation('status');
  return (
    <span className="badge" data-standing={standing}>
      <StandingIcon standing={standing} />
      {label ?? t(`health.${standing}`)}
    </span>
  );
}
