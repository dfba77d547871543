// Kepware's IoT Gateway in its standard format: a list of tags, each named channel.device.tag.
import { AxisMerger } from '../mappings/axes.ts';
import { textIn, type PresetDecoder } from '../mappings/preset.ts';
import { parseTagPath } from '../mappings/tag-paths.ts';
import { MAPPING_REASONS } from '../mappings/reasons.ts';
import { member } from '../payload-text.ts';

/** As a boolean, as 1, or as OPC's code for it. */
const GOOD = /^(true|good|1|192)$/i;

/** A channel's and a device's name come before any folder. */
const FIXED_PARTS = 2;

const isGood = (quality: unknown): boolean =>
  quality === undefined ||
  (typeof quality !== 'object' && GOOD.test(JSON.stringify(quality).replaceAll('"', '')));

export const kepware: PresetDecoder = {
  read(message) {
    const tags = member(message.json, 'values');
    if (!Array.isArray(tags)) {
      message.refuse(
        MAPPING_REASONS.otherShape('{"values": [{"id": "Line1.Pump1.Temp", "v": 47.5, "q": true}]}'),
      );
      return;
    }
    const sent = member(message.json, 'timestamp');
    const axes = new AxisMerger();
    const { sensor: ownSensor, gateway: ownGateway } = message.options;
    for (const [place, tag] of tags.entries()) {
      const id = textIn(member(tag, 'id')) ?? '';
      const long = parseTagPath(message.options, id, '.', FIXED_PARTS);
      const parts = id.split('.');
      const sensor = (long?.place.length ? long.place : parts.slice(0, -1)).join('.') || null;
      const time = member(tag, 't') ?? sent;
      const field = {
        ...(long?.field ?? { name: parts.at(-1) ?? '' }),
        raw: member(tag, 'v') ?? null,
        isBad: !isGood(member(tag, 'q')),
      };
      // The mapping's own paths may put each tag on another sensor.
      if (long && sensor && ![ownSensor, ownGateway].flat().some((source) => source && 'path' in source))
        axes.add(sensor, time, field);
      else message.take({ sensor, time, bindings: [place] }, [field]);
    }
    for (const { sensor, time, fields } of axes.changes) message.take({ sensor, time }, fields);
  },

  filterFor(levels, { json }) {
    const tags = member(json, 'values');
    return Array.isArray(tags) && ['id', 'v', 'q'].every((name) => member(tags[0], name) !== undefined)
      ? levels.join('/')
      : null;
  },
};
