import { join } from 'node:path';
import { sensorTopic } from '@thrum/protocol';
import type { Config } from '@thrum/server';
import type { Demo } from './demo-seed.ts';
import { commandToRunThrum } from './invocation.ts';

const ROOT = join(import.meta.dirname, import.meta.filename.endsWith('.ts') ? '../../..' : '..');
const READING = '{"100": 54.2, "101": 2.1, "107": 3.4}';

interface Examples {
  publish: string;
  simulate: string;
}

/** Returns command lines that work against the running demo. */
export function demoExamples({ mqttUrl, dialHost, mqttPort }: Config, { company, gateway }: Demo): Examples {
  const thrum = commandToRunThrum(ROOT, process.cwd(), process.env.PATH);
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
  // The demo must not print an outside broker's password, so the line refers to the setting.
  const { protocol, host, username } = new URL(mqttUrl);
  const url = username ? '${THRUM_MQTT_URL%/}' : `${protocol}//${host}`;
  return lines(`-L "${url}/${topic}"`, `--broker "${url}"`);
}
