// This Socket.IO client only splits and acknowledges frames, because 201 real clients would take a whole core.
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { get } from 'node:http';
import type { Socket } from 'node:net';

const [FINAL_TEXT, MASKED, TWO_BYTE_LENGTH, EIGHT_BYTE_LENGTH] = [0x81, 0x80, 126, 127];
const MASK = randomBytes(4);
const EVENT = /^42(\d*)\[/;

export interface RawScreen {
  emit(event: string, body: object): void;
  end(): void;
}

function frameOf(text: string): Buffer {
  const length =
    text.length < TWO_BYTE_LENGTH
      ? [MASKED | text.length]
      : [MASKED | TWO_BYTE_LENGTH, text.length >> 8, text.length & 0xff];
  const frame = Buffer.allocUnsafe(1 + length.length + MASK.length + text.length);
  frame.set([FINAL_TEXT, ...length, ...MASK]);
  const start = frame.length - text.length;
  for (let at = 0; at < text.length; at++) frame[start + at] = text.charCodeAt(at) ^ MASK.readUInt8(at % 4);
  return frame;
}

/** Returns where the payload of the frame at `at` starts and ends. An incomplete header gives an end past the bytes. */
function extentOf(bytes: Buffer, at: number): [start: number, end: number] {
  const length = bytes[at + 1] ?? 0;
  const start = at + (length === EIGHT_BYTE_LENGTH ? 10 : length === TWO_BYTE_LENGTH ? 4 : 2);
  if (start > bytes.length || length < TWO_BYTE_LENGTH) return [start, start + length];
  return [
    start,
    start + (length === TWO_BYTE_LENGTH ? bytes.readUInt16BE(at + 2) : bytes.readUInt32BE(at + 6)),
  ];
}

function readFrames(onText: (text: string) => void): (chunk: Buffer) => void {
  let chunks: Buffer[] = [];
  let [buffered, wanted] = [0, 0];
  return (chunk) => {
    chunks.push(chunk);
    if ((buffered += chunk.length) < wanted) return;
    const bytes = chunks.length === 1 ? chunk : Buffer.concat(chunks);
    let at = 0;
    for (;;) {
      const [start, end] = extentOf(bytes, at);
      wanted = end - at;
      if (end > bytes.length) break;
      onText(bytes.toString('latin1', start, end));
      at = end;
    }
    buffered = bytes.length - at;
    chunks = buffered > 0 ? [bytes.subarray(at)] : [];
  };
}

/** The client polls once and then upgrades, as Node-RED requires. `onEvent` gets each event's unparsed text. */
export async function connectRawScreen(
  url: string,
  auth: object,
  onEvent: (text: string) => void,
): Promise<RawScreen> {
  const handshake = await (await fetch(`${url}/?EIO=4&transport=polling`)).text();
  const { sid } = JSON.parse(handshake.slice(1)) as { sid: string };
  const upgradeUrl = `${url}/?EIO=4&transport=websocket&sid=${sid}`;
  const headers = {
    connection: 'Upgrade',
    upgrade: 'websocket',
    'sec-websocket-version': '13',
    'sec-websocket-key': randomBytes(16).toString('base64'),
  };
  const [, socket] = (await once(get(upgradeUrl, { headers }), 'upgrade')) as [unknown, Socket];
  const send = (text: string): boolean => socket.write(frameOf(text));
  const read = readFrames((text) => {
    const event = EVENT.exec(text);
    if (event) {
      onEvent(text);
      if (event[1]) send(`43${event[1]}[]`);
    } else if (text === '2') send('3');
    else if (text === '3probe') ['5', `40${JSON.stringify(auth)}`].forEach(send);
    else if (text.startsWith('40')) socket.emit('admitted');
    else if (text.startsWith('44')) socket.destroy(new Error(`A screen was refused: ${text}`));
  });
  // Readings that a disconnected screen misses count as never shown.
  socket.on('error', () => {});
  const admitted = once(socket.setNoDelay().on('data', read), 'admitted');
  send('2probe');
  await admitted;
  return { emit: (...event) => send(`42${JSON.stringify(event)}`), end: () => socket.destroy() };
}
