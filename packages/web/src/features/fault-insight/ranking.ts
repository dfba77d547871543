import type { SensorInsight } from '@thrum/protocol';
import { type Concerns, needsAttention, urgencyOf } from '../../live/concern.ts';
import type { Sensor } from '../../state/plant.ts';

interface Finding {
  sensor: Sensor;
  insight: SensorInsight | undefined;
}

/** A sensor that is on no machine is ranked as a machine of its own. */
export interface RankedMachine {
  key: string;
  name: string;
  findings: Finding[];
}

/** An early warning ranks below an exceeded limit and above silence. */
const EARLY_WARNING_URGENCY = urgencyOf('stale') + 0.5;

function scoreFinding(
  { sensor, insight }: Finding,
  concerns: Concerns,
): Record<'urgency' | 'soonest' | 'excess', number> {
  const departed = insight?.series.filter(({ departure }) => departure) ?? [];
  // The excess is measured in widths of the normal band, so that degrees and mm/s can be compared.
  const excesses = departed.map(({ level, baseline }) =>
    level === null || !baseline ? 0 : Math.abs(level - baseline.level) / (baseline.upper - baseline.level),
  );
  return {
    urgency: Math.max(
      urgencyOf(concerns.get(sensor.code) ?? 'unjudged'),
      insight ? EARLY_WARNING_URGENCY : 0,
    ),
    soonest: Math.min(
      Number.MAX_SAFE_INTEGER,
      ...departed.flatMap(({ departure }) => departure?.forecast?.soonest ?? []),
    ),
    excess: Math.max(0, ...excesses),
  };
}

/**
 * Machines are ranked by their worst sensor: by its health, then how soon it reaches a limit, then its
 * distance from its baseline.
 */
export function rankMachines(
  sensors: readonly Sensor[],
  concerns: Concerns,
  insights: readonly SensorInsight[],
): RankedMachine[] {
  const insightOf = new Map(insights.map((insight) => [insight.sensor, insight]));
  const ranked = sensors
    .map((sensor) => ({ sensor, insight: insightOf.get(sensor.code) }))
    .map((finding) => ({ finding, ...scoreFinding(finding, concerns) }))
    .filter(({ urgency }) => needsAttention(urgency))
    .sort((a, b) => b.urgency - a.urgency || a.soonest - b.soonest || b.excess - a.excess);

  const machines = new Map<string, RankedMachine>();
  for (const { finding } of ranked) {
    const { mount, code, name } = finding.sensor;
    const key = mount ? mount.device.uuid : `sensor/${code}`;
    const machine = machines.get(key) ?? { key, name: mount?.device.name ?? name, findings: [] };
    machine.findings.push(finding);
    machines.set(key, machine);
  }
  return [...machines.values()];
}
