import { encodePayload } from './payload.ts';

export const FLOAT = 9;

/** Numbers a node's messages, and passes each to `publish`. */
export function edgeNode(publish, name, group = 'plant') {
  let seq = 0;
  const send = (kind, device, metrics, fields) =>
    publish(
      ['spBv1.0', group, kind, name, device].filter(Boolean).join('/'),
      encodePayload({
        timestamp: Date.now(),
        metrics,
        ...(kind !== 'NDEATH' && { seq: seq++ % 256 }),
        ...fields,
      }),
    );
  const session = (long) => ({ name: 'bdSeq', datatype: 4, long });
  return {
    send,
    born: (bdSeq, ...metrics) => ((seq = 0), send('NBIRTH', '', [session(bdSeq), ...metrics])),
    dies: (bdSeq) => send('NDEATH', '', [session(bdSeq)]),
    skip: () => seq++,
  };
}
