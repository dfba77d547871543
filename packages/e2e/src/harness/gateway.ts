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
    /** Sends each sensor's reading four times, from which Thrum learns the interval. The last has the reading's time. */
    teach(sensors, intervalMs, { time = Date.now(), ...reading }) {
      const rowsAt = (ago) =>
        sensors.map((sensor) => ({ ...reading, sensor, time: time - ago * intervalMs }));
      return send(batchTopic(company, code), [3, 2, 1, 0].flatMap(rowsAt));
    },
    end: () => client.endAsync(true),
  };
}
