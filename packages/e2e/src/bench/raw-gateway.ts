// The load shares its cores with what it measures, so it writes MQTT 3.1.1 itself, as Latin-1 text.
import { once } from 'node:events';
import { connect } from 'node:net';

const [CONNECT, PUBLISH_AT_LEAST_ONCE] = ['\x10', '\x32'];
/** Protocol level 4; a user name, a password and a clean session; no keep-alive. */
const CONNECT_FLAGS = '\x04\xc2\x00\x00';
const ANSWER_BYTES = 4;
const MAX_UNACKNOWLEDGED = 2000;

const twoBytes = (number) => String.fromCharCode(number >> 8, number & 0xff);
const counted = (text) => twoBytes(text.length) + text;
const varint = (number) =>
  number < 128
    ? String.fromCharCode(number)
    : String.fromCharCode(128 + (number % 128)) + varint(number >> 7);
const packet = (type, body) => type + varint(body.length) + body;

/** Publishes at QoS 1. What `queue` takes goes out at the next `flush`, or as acknowledgements make room. */
export async function connectRawGateway(url, clientId) {
  const { hostname, port, username, password } = new URL(url);
  const socket = connect({ host: hostname, port, noDelay: true });
  const names = ['MQTT', clientId, decodeURIComponent(username), decodeURIComponent(password)].map(counted);
  socket.write(packet(CONNECT, names[0] + CONNECT_FLAGS + names.slice(1).join('')), 'latin1');
  const [connack] = await once(socket, 'data');
  if (connack[3] !== 0) throw new Error(`The broker refused a gateway with code ${connack[3]}`);

  const waiting = [];
  let [queued, sent, answeredBytes] = [0, 0, 0];
  // With no subscription and no keep-alive, a broker sends nothing but PUBACKs.
  const acknowledged = () => Math.floor(answeredBytes / ANSWER_BYTES);

  let isHeldUp = false;

  function flush() {
    const packets = waiting.splice(0, MAX_UNACKNOWLEDGED - (sent - acknowledged()));
    sent += packets.length;
    if (packets.length > 0) socket.write(packets.join(''), 'latin1');
    isHeldUp = waiting.length > 0;
  }

  socket.on('data', (chunk) => {
    answeredBytes += chunk.length;
    if (isHeldUp) flush();
  });
  // What a lost connection leaves unacknowledged is reported by whoever waits for it.
  socket.on('error', () => {});

  return {
    queue(topic, payload) {
      waiting.push(
        packet(PUBLISH_AT_LEAST_ONCE, counted(topic) + twoBytes(1 + (queued++ % 0xffff)) + payload),
      );
    },
    flush,
    isAnswered: () => acknowledged() === queued,
    end: () => socket.destroy(),
  };
}
