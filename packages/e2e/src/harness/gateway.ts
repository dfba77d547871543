import { batchTopic, sensorTopic } from '@thrum/protocol';
import mqtt from 'mqtt';

/** A gateway that reconnects by itself. Each publish resolves when the broker has acknowledged it. */
export async function connectGateway(url, { company = 'plant', code = 'GW-1', ...options } = {}) {
  const client = await mqtt.connectAsync(url, { reconnectPeriod: 200, ...options }, false);
  // Tests take the broker away on purpose, and judge by what is acknowledged.
  client.on('error', () => {});
  const send = (topic, payload) => client.publishAsync(topic, JSON.stringify(payload), { qos: 1 });

  return {
    client,
    publish: (sensor, reading) => send(sensorTopic(company, code, sensor), reading),
    publishBatch: (rows) => send(batchTopic(company, code), rows),
    end: () => client.endAsync(true),
  };
}
