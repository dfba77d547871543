// Makes values stale before their time. The screens learn of it from the batch's renewals.
import { groupBy } from '@thrum/domain';
import type { GatewayEvent } from '../../decode/index.ts';
import { findRoute, type Gateway } from '../../plant/index.ts';
import type { Batch } from '../batch.ts';
import type { Memory } from '../memory.ts';

/** Makes the sensors of offline or silent gateways stale at once, even slow ones, until their next live readings. */
export function endFreshnessOfGateways(
  { plants, reportByException }: Memory,
  gateways: readonly Gateway[],
): Batch['staleReadings'] {
  const stale: Batch['staleReadings'] = [];
  for (const [companyId, ofCompany] of groupBy(gateways, (gateway) => gateway.companyId)) {
    const dead = new Set<Gateway | null>(ofCompany);
    for (const sensor of plants.company(companyId)?.sensors.values() ?? []) {
      if (sensor.removed || !dead.has(sensor.gateway)) continue;
      for (const series of sensor.series.values()) {
        reportByException.makeStale(series);
        if (series.latestTime > 0) stale.push({ series, time: series.latestTime });
      }
    }
  }
  return stale;
}

export function expireValues(
  { reportByException }: Memory,
  { company, brokerId, expiries }: Extract<GatewayEvent, { type: 'values-expired' }>,
): void {
  for (const expiry of expiries) {
    if ('cause' in expiry) reportByException.interrupt(expiry);
    else if (company) {
      const route = findRoute(company, expiry.sensor, { ...expiry.sender, brokerId });
      const series = (route?.sensor ?? company.sensors.get(expiry.sensor))?.series.get(expiry.parameter);
      if (series) reportByException.makeStale(series);
    }
  }
}
