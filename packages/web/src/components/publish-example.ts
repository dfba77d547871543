import { sensorTopic } from '@thrum/protocol';

export const EXAMPLE_PAYLOAD = '{"temperature": 54.2, "rms": 2.1, "peak": 3.4}';

const MQTT_PORT = 1883;

export function topicPattern(company: string): string {
  return sensorTopic(company, '{gateway}', '{sensor}');
}

function shellWord(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`;
}

interface Publisher {
  host: string;
  port: number | null;
  username: string;
  password: string;
  company: string;
  gateway: string | null;
}

/** Builds a POSIX shell command that publishes one example reading. */
export function publishCommand({ host, port, username, password, company, gateway }: Publisher): string {
  const flags = {
    // A URL brackets an IPv6 address; mosquitto_pub takes it bare.
    h: host.replace(/^\[|\]$/g, ''),
    p: String(port ?? MQTT_PORT),
    u: username,
    P: password,
    q: '1',
    t: sensorTopic(company, gateway ?? 'my-gateway', 'my-sensor'),
    m: EXAMPLE_PAYLOAD,
  };
  const words = Object.entries(flags).map(([flag, word]) => `-${flag} ${shellWord(word)}`);
  return `mosquitto_pub ${words.join(' ')}`;
}
