// The envelopes that ChirpStack and The Things Stack put around what a device's decoder gives.
import { listOf, withWildcards, type Origin } from '../mappings/format.ts';
import { isObject, member } from '../payload-text.ts';

/** The level after one of these names an application or a device. */
const NAMING_LEVELS = ['application', 'device', 'v3', 'devices'];

export interface Uplink extends Origin {
  decoded: unknown;
  rssi: unknown;
}

/** Several LoRaWAN gateways may hear one uplink. */
function bestReception(receptions: unknown): unknown {
  const strength = (reception: unknown): number => {
    const rssi = member(reception, 'rssi');
    return typeof rssi === 'number' ? rssi : -Infinity;
  };
  return listOf(receptions).reduce(
    (best, one) => (strength(one) > strength(best) ? one : best),
    listOf(receptions)[0],
  );
}

/** The time is the network server's, since a device's own clock is often not set. Null for any other message. */
export function uplinkIn(levels: string[], json: unknown): Uplink | null {
  const things = member(json, 'uplink_message');
  if (isObject(things)) {
    const reception = bestReception(member(things, 'rx_metadata'));
    return {
      sensor: member(json, 'end_device_ids', 'dev_eui') ?? member(json, 'end_device_ids', 'device_id'),
      gateway: member(reception, 'gateway_ids', 'gateway_id'),
      time: member(json, 'received_at') ?? member(things, 'received_at'),
      decoded: member(things, 'decoded_payload'),
      rssi: member(reception, 'rssi'),
    };
  }
  // ChirpStack 3 may write ids in base64, but its topic has the device's in hexadecimal.
  const inVersion3 = member(json, 'devEUI');
  const sensor =
    member(json, 'deviceInfo', 'devEui') ?? (inVersion3 && levels[2] === 'device' ? levels[3] : inVersion3);
  if (sensor === undefined) return null;
  const reception = bestReception(member(json, 'rxInfo'));
  return {
    sensor,
    gateway: inVersion3 ? undefined : member(reception, 'gatewayId'),
    time: member(json, 'time') ?? member(json, 'publishedAt'),
    decoded: member(json, 'object'),
    rssi: member(reception, 'rssi'),
  };
}

export function uplinkFilter(levels: string[]): string {
  return withWildcards(levels, (_level, place) => NAMING_LEVELS.includes(levels[place - 1] ?? ''));
}
