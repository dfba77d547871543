// Kepware's IoT Gateway in its standard format: a list of tags, each named channel.device.tag.
import { textIn, type Format } from '../mappings/format.ts';
import { targetNamed } from '../mappings/gather.ts';
import { MAPPING_REASONS } from '../mappings/reasons.ts';
import { member } from '../payload-text.ts';

/** As a boolean, as 1, or as OPC's code for it. */
const GOOD = /^(true|good|1|192)$/i;

const isGood = (quality: unknown): boolean =>
  quality === undefined ||
  (typeof quality !== 'object' && GOOD.test(JSON.stringify(quality).replaceAll('"', '')));

export const kepware: Format = {
  read(message) {
    const tags = member(message.json, 'values');
    if (!Array.isArray(tags)) {
      message.refuse(
        MAPPING_REASONS.otherShape('{"values": [{"id": "Line1.Pump1.Temp", "v": 47.5, "q": true}]}'),
      );
      return;
    }
    const sent = member(message.json, 'timestamp');
    for (const [place, tag] of tags.entries()) {
      const id = textIn(member(tag, 'id')) ?? '';
      const split = id.lastIndexOf('.');
      const name = targetNamed(message.options, id) ? id : id.slice(split + 1);
      message.take(
        { sensor: split > 0 ? id.slice(0, split) : null, time: member(tag, 't') ?? sent, bindings: [place] },
        [{ name, raw: member(tag, 'v') ?? null, isBad: !isGood(member(tag, 'q')) }],
      );
    }
  },

  filterFor(levels, { json }) {
    const tags = member(json, 'values');
    return Array.isArray(tags) && ['id', 'v', 'q'].every((name) => member(tags[0], name) !== undefined)
      ? levels.join('/')
      : null;
  },
};
