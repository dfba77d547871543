import { join } from 'node:path';
import { sensorTopic } from '@thrum/protocol';
import type { Config } from '@thrum/server';
import type { Demo } from './demo-seed.ts';
import { invocation } from './invocation.ts';

const ROOT = join(import.meta.dirname, import.meta.filename.endsWith('.ts') ? '../../..' : '..');
const READING = '{"100": 54.2, "101": 2.1, "107": 3.4}';

export interface Examples {
  publish: string;
  simulate: string;
}

/** Command lines that work against this very demo. */
export function demoExamples({ mqttUrl, dialHost, mqttPort }: Config, { company, gateway }: Demo): Examples {
  const thrum = invocation(ROOT, process.cwd(), process.env.PATH);
  const topic = sensorTopic(company, 'MY-GATEWAY', 'MY-SENSOR');
  const lines = (publishTo: string, simulateTo: string): Examples => ({
    publish: `mosquitto_pub ${publishTo} -q 1 -m '${READING}'`,
    simulate: `${thrum} simulate ${simulateTo} --company ${company} --prefix B- --scenario bearing-wear`,
  });

  if (!mqttUrl) {
    const { username, password } = gateway;
    return lines(
      `-h ${dialHost.replace(/[[\]]/g, '')} -p ${mqttPort} -u ${username} -P ${password} -t ${topic}`,
      `--broker mqtt://${dialHost}:${mqttPort} --username ${username} --password ${password}`,
    );
  }
  // The password of the plant's own broker is not the demo's to print.
  const { protocol, host, username } = new URL(mqttUrl);
  const url = username ? '${THRUM_MQTT_URL%/}' : `${protocol}//${host}`;
  return lines(`-L "${url}/${topic}"`, `--broker "${url}"`);
}
