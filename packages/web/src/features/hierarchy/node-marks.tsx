import { Cog, Cpu, MapPin } from 'lucide-react';
import type { ReactElement } from 'react';
import { Picture } from '../../components/picture.tsx';
import { StandingBadge } from '../../components/sensor-status.tsx';
import { standingOf, worstConcern } from '../../live/concern.ts';
import { useLive } from '../../live/live-store.ts';
import type { Sensor } from '../../state/plant.ts';
import type { HierarchyNode } from './hierarchy.ts';

const KIND_ICONS = { area: MapPin, device: Cog, actuator: Cpu };

export function NodeLogo({ node }: { node: HierarchyNode }): ReactElement {
  return <Picture path={node.record.logo} fallback={KIND_ICONS[node.kind]} />;
}

export function WorstHealth({ sensors }: { sensors: Sensor[] }): ReactElement | string {
  const concerns = useLive((state) => state.concerns);
  const worst = worstConcern(sensors, concerns);
  return worst ? <StandingBadge standing={standingOf(worst)} /> : '–';
}
