// ChirpStack and The Things Stack each wrap a LoRaWAN device's decoded payload in an envelope of their own.
import { asArray, withWildcards, type RowSource } from '../mappings/preset.ts';
import { isObject, member, readPayload } from '../payload-text.ts';

/** In a topic, the level that follows one of these is the name of an application or a device. */
const NAMING_LEVELS = ['application', 'device', 'v3', 'devices'];
const BASE64_EUI = /^[\w+/]{11}=$/;

interface Uplink extends RowSource {
  decoded: unknown;
  rssi: unknown;
}

/** Several LoRaWAN gateways may receive one uplink. */
function bestReception(receptions: unknown): unknown {
  const strength = (reception: unknown): number => {
    const rssi = member(reception, 'rssi');
    return typeof rssi === 'number' ? rssi : -Infinity;
  };
  return asArray(receptions).reduce(
    (best, one) => (strength(one) > strength(best) ? one : best),
    asArray(receptions)[0],
  );
}

/** ChirpStack 3 may write an EUI in base64. */
const toHex = (eui: unknown): unknown =>
  typeof eui === 'string' && BASE64_EUI.test(eui) ? Buffer.from(eui, 'base64').toString('hex') : eui;

/** ChirpStack 3 may send the decoded payload as JSON text. */
function parseJsonText(text: unknown): unknown {
  const payload = typeof text === 'string' ? readPayload(Buffer.from(text)) : undefined;
  return payload && 'json' in payload ? payload.json : undefined;
}

/**
 * Returns null if the JSON is no uplink. The time is the network server's, because a device's clock is often not set.
 */
export function parseUplink(json: unknown): Uplink | null {
  const thingsStack = member(json, 'uplink_message');
  if (isObject(thingsStack) || isObject(member(json, 'end_device_ids'))) {
    const reception = bestReception(member(thingsStack, 'rx_metadata'));
    return {
      sensor: member(json, 'end_device_ids', 'dev_eui') ?? member(json, 'end_device_ids', 'device_id'),
      gateway: member(reception, 'gateway_ids', 'gateway_id'),
      time: member(json, 'received_at') ?? member(thingsStack, 'received_at'),
      decoded: member(thingsStack, 'decoded_payload'),
      rssi: member(reception, 'rssi'),
    };
  }
  const sensor = member(json, 'deviceInfo', 'devEui') ?? toHex(member(json, 'devEUI'));
  if (sensor === undefined) return null;
  const reception = bestReception(member(json, 'rxInfo'));
  return {
    sensor,
    gateway: toHex(member(reception, 'gatewayId')),
    time: member(json, 'time') ?? member(json, 'publishedAt'),
    decoded: member(json, 'object') ?? parseJsonText(member(json, 'objectJSON')),
    rssi: member(reception, 'rssi'),
  };
}

export function uplinkFilter(levels: string[]): string {
  return withWildcards(levels, (_level, index) => NAMING_LEVELS.includes(levels[index - 1] ?? ''));
}
