// The envelopes that ChirpStack and The Things Stack put around what a device's decoder gives.
import { listOf, withWildcards, type RowSource } from '../mappings/preset.ts';
import { isObject, member, readPayload } from '../payload-text.ts';

/** The level after one of these names an application or a device. */
const NAMING_LEVELS = ['application', 'device', 'v3', 'devices'];
const BASE64_EUI = /^[\w+/]{11}=$/;

export interface Uplink extends RowSource {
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

/** ChirpStack 3 may write an EUI in base64. */
const inHex = (eui: unknown): unknown =>
  typeof eui === 'string' && BASE64_EUI.test(eui) ? Buffer.from(eui, 'base64').toString('hex') : eui;

/** It may also give what the decoder made as text. */
function objectIn(text: unknown): unknown {
  const payload = typeof text === 'string' ? readPayload(Buffer.from(text)) : undefined;
  return payload && 'json' in payload ? payload.json : undefined;
}

/** The time is the network server's, since a device's own clock is often not set. Null for any other message. */
export function uplinkIn(json: unknown): Uplink | null {
  const things = member(json, 'uplink_message');
  if (isObject(things) || isObject(member(json, 'end_device_ids'))) {
    const reception = bestReception(member(things, 'rx_metadata'));
    return {
      sensor: member(json, 'end_device_ids', 'dev_eui') ?? member(json, 'end_device_ids', 'device_id'),
      gateway: member(reception, 'gateway_ids', 'gateway_id'),
      time: member(json, 'received_at') ?? member(things, 'received_at'),
      decoded: member(things, 'decoded_payload'),
      rssi: member(reception, 'rssi'),
    };
  }
  const sensor = member(json, 'deviceInfo', 'devEui') ?? inHex(member(json, 'devEUI'));
  if (sensor === undefined) return null;
  const reception = bestReception(member(json, 'rxInfo'));
  return {
    sensor,
    gateway: inHex(member(reception, 'gatewayId')),
    time: member(json, 'time') ?? member(json, 'publishedAt'),
    decoded: member(json, 'object') ?? objectIn(member(json, 'objectJSON')),
    rssi: member(reception, 'rssi'),
  };
}

export function uplinkFilter(levels: string[]): string {
  return withWildcards(levels, (_level, place) => NAMING_LEVELS.includes(levels[place - 1] ?? ''));
}
