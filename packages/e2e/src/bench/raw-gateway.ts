// The benchmark shares its cores with the server, so it saves CPU by writing MQTT 3.1.1 itself, as Latin-1 text.
import { once } from 'node:events';
import { connect } from 'node:net';

const [CONNECT, PUBLISH_AT_LEAST_ONCE] = ['\x10', '\x32'];
/** These bytes ask for protocol level 4, a user name, a password, a clean session and no keep-alive. */
const CONNECT_FLAGS = '\x04\xc2\x00\x00';
const ANSWER_BYTES = 4;
const MAX_UNACKNOWLEDGED = 2000;

const twoBytes = (number: number): string => String.fromCharCode(number >> 8, number & 0xff);
const withLength = (text: string): string => twoBytes(text.length) + text;
const varint = (number: number): string =>
  number < 128
    ? String.fromCharCode(number)
    : String.fromCharCode(128 + (number % 128)) + varint(number >> 7);
const packet = (type: string, body: string): string => type + varint(body.length) + body;

export interface RawGateway {
  /** The message goes out at QoS 1 with the next `flush`, or when acknowledgements make room for it. */
  queue(topic: string, payload: string): void;
  flush(): void;
  isAllAcknowledged(): boolean;
  end(): void;
}

export async function connectRawGateway(url: string, clientId: string): Promise<RawGateway> {
  const { hostname, port, username, password } = new URL(url);
  const socket = connect({ host: hostname, port: Number(port), noDelay: true });
  const account = [clientId, decodeURIComponent(username), decodeURIComponent(password)]
    .map(withLength)
    .join('');
  socket.write(packet(CONNECT, withLength('MQTT') + CONNECT_FLAGS + account), 'latin1');
  const [connack] = (await once(socket, 'data')) as [Buffer];
  const code = connack.readUInt8(3);
  if (code !== 0) throw new Error(`The broker refused a gateway with code ${code}`);

  const waiting: string[] = [];
  let [queued, sent, answeredBytes] = [0, 0, 0];
  // With no subscription and no keep-alive, a broker sends nothing but PUBACKs.
  const acknowledged = (): number => Math.floor(answeredBytes / ANSWER_BYTES);

  let isBlocked = false;

  function flush(): void {
    const packets = waiting.splice(0, MAX_UNACKNOWLEDGED - (sent - acknowledged()));
    sent += packets.length;
    if (packets.length > 0) socket.write(packets.join(''), 'latin1');
    isBlocked = waiting.length > 0;
  }

  socket.on('data', (chunk) => {
    answeredBytes += chunk.length;
    if (isBlocked) flush();
  });
  // A lost connection shows up as a timeout in the code that waits for acknowledgements.
  socket.on('error', () => {});

  return {
    queue(topic, payload) {
      waiting.push(
        packet(PUBLISH_AT_LEAST_ONCE, withLength(topic) + twoBytes(1 + (queued++ % 0xffff)) + payload),
      );
    },
    flush,
    isAllAcknowledged: () => acknowledged() === queued,
    end: () => socket.destroy(),
  };
}
