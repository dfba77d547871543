// The limit: a program that subscribes through mqtt.js and only parses. Arguments: broker URL, marker.
import mqtt from 'mqtt';

const [url, marker] = process.argv.slice(2);
// The session that Thrum asks for, so that the broker does the same work for both.
const client = await mqtt.connectAsync(url, {
  clientId: 'bare',
  clean: false,
  protocolVersion: 5,
  properties: { sessionExpiryInterval: 600, receiveMaximum: 5000 },
});
client.stream.setNoDelay();
let readings = 0;
client.on('message', (topic, payload) => {
  readings += JSON.parse(payload.toString()).length ?? 1;
  if (topic.endsWith(marker)) console.log(`Parsed ${readings} by ${Date.now()}`);
});
await client.subscribeAsync('thrum/#', { qos: 1 });
console.log('Subscribed');
