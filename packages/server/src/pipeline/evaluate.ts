// The third stage of a batch decides which alarms are raised, worsen or clear, and lets early warning learn.
import type { SweepEvent } from '../decode/control-event.ts';
import type { Batch } from './batch.ts';
import type { Memory } from './memory.ts';
import { endFreshnessOfGateways } from './state/end-freshness.ts';

export function evaluate(memory: Memory, batch: Batch): Batch {
  if (batch.sweep) return evaluateSweep(memory, batch, batch.sweep);
  const readings = batch.isImport ? [] : batch.readings;
  const limitsAndSilence = memory.alarms.evaluate(readings, batch.now);
  const earlyWarnings = memory.earlyWarning.evaluate(readings, batch.now.wall);
  const baselines = memory.earlyWarning.takeUnsaved();
  return { ...batch, alarms: limitsAndSilence.concat(earlyWarnings), baselines };
}

/** A sweep decides what depends on time alone: delays that run out, and sensors, gateways and brokers that are silent. */
function evaluateSweep(memory: Memory, batch: Batch, { brokers, isStorageStalled }: SweepEvent): Batch {
  const { now } = batch;
  // To the alarms, a value that a Sparkplug device keeps fresh is as good as a new reading of it.
  const keptFresh = batch.renewals.flatMap((one) => (one.freshUntil > 0 ? { ...one, time: now.wall } : []));
  const fromRenewals = memory.alarms.evaluate(keptFresh, now);
  const fromTime = memory.alarms.sweep(brokers, isStorageStalled, now);

  const silentGateways = fromTime.flatMap(({ gateway, severity }) => (severity && gateway) ?? []);
  const staleReadings = endFreshnessOfGateways(memory, silentGateways);
  return {
    ...batch,
    alarms: fromRenewals.concat(fromTime, memory.worstValues.sweep(now.monotonic)),
    staleReadings,
    renewals: batch.renewals.concat(memory.reportByException.takeRenewals(now, false)),
  };
}
