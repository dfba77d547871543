// This program subscribes through mqtt.js and only parses, so its rate is the upper bound for Thrum's.
import type { Socket } from 'node:net';
import mqtt from 'mqtt';

const [url = '', marker = ''] = process.argv.slice(2);
// The session is the same as Thrum's, so that the broker does the same work for both.
const client = await mqtt.connectAsync(url, {
  clientId: 'bare',
  clean: false,
  protocolVersion: 5,
  properties: { sessionExpiryInterval: 600, receiveMaximum: 5000 },
});
(client.stream as Socket).setNoDelay();
let readings = 0;
client.on('message', (topic, payload) => {
  readings += (JSON.parse(payload.toString()) as { length?: number }).length ?? 1;
  if (topic.endsWith(marker)) console.log(`Parsed ${readings} by ${Date.now()}`);
});
await client.subscribeAsync('thrum/#', { qos: 1 });
console.log('Subscribed');
