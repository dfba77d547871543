// A Socket.IO client over WebSocket that only frames and acknowledges: 201 real ones would take a core.
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { get } from 'node:http';

const [FINAL_TEXT, MASKED, TWO_BYTE_LENGTH, EIGHT_BYTE_LENGTH] = [0x81, 0x80, 126, 127];
const MASK = randomBytes(4);
const EVENT = /^42(\d*)\[/;

function frameOf(text) {
  const length =
    text.length < TWO_BYTE_LENGTH
      ? [MASKED | text.length]
      : [MASKED | TWO_BYTE_LENGTH, text.length >> 8, text.length & 0xff];
  const frame = Buffer.allocUnsafe(1 + length.length + MASK.length + text.length);
  frame.set([FINAL_TEXT, ...length, ...MASK]);
  const start = frame.length - text.length;
  for (let at = 0; at < text.length; at++) frame[start + at] = text.charCodeAt(at) ^ MASK[at % 4];
  return frame;
}

/** Where the payload of the frame at `at` starts and ends, as far as its header has come. */
function extentOf(bytes, at) {
  const length = bytes[at + 1] ?? 0;
  const start = at + (length === EIGHT_BYTE_LENGTH ? 10 : length === TWO_BYTE_LENGTH ? 4 : 2);
  if (start > bytes.length || length < TWO_BYTE_LENGTH) return [start, start + length];
  return [
    start,
    start + (length === TWO_BYTE_LENGTH ? bytes.readUInt16BE(at + 2) : bytes.readUInt32BE(at + 6)),
  ];
}

function readFrames(onText) {
  let [chunks, held, wanted] = [[], 0, 0];
  return (chunk) => {
    chunks.push(chunk);
    if ((held += chunk.length) < wanted) return;
    const bytes = chunks.length === 1 ? chunk : Buffer.concat(chunks);
    let at = 0;
    for (;;) {
      const [start, end] = extentOf(bytes, at);
      wanted = end - at;
      if (end > bytes.length) break;
      onText(bytes.toString('latin1', start, end));
      at = end;
    }
    held = bytes.length - at;
    chunks = held > 0 ? [bytes.subarray(at)] : [];
  };
}

/** It polls once and then upgrades, as Node-RED requires. `onEvent` gets each event as the text that it came in. */
export async function connectRawScreen(url, auth, onEvent) {
  const handshake = await (await fetch(`${url}/?EIO=4&transport=polling`)).text();
  const upgradeUrl = `${url}/?EIO=4&transport=websocket&sid=${JSON.parse(handshake.slice(1)).sid}`;
  const headers = {
    connection: 'Upgrade',
    upgrade: 'websocket',
    'sec-websocket-version': 13,
    'sec-websocket-key': randomBytes(16).toString('base64'),
  };
  const [, socket] = await once(get(upgradeUrl, { headers }), 'upgrade');
  const send = (text) => socket.write(frameOf(text));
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
  // What a lost screen misses counts as never shown.
  socket.on('error', () => {});
  const admitted = once(socket.setNoDelay().on('data', read), 'admitted');
  send('2probe');
  await admitted;
  return { emit: (...event) => send(`42${JSON.stringify(event)}`), end: () => socket.destroy() };
}
