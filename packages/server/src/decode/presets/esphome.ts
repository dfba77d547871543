// ESPHome: a bare value under {node}/sensor/{name}/state, and the node's last will under {node}/status.
import { toParameter } from '@thrum/domain';
import type { MappingOptions } from '@thrum/protocol';
import type { Field, PresetDecoder } from '../mappings/preset.ts';
import { targetNamed } from '../mappings/report-builder.ts';
import { withoutQuantity } from '../mappings/tag-paths.ts';
import { statusIn } from '../payload-text.ts';

const NAMED_BY_ENDING = /^(.+)[_-](temperature|temp|rms|peak)$/i;

const isState = (levels: string[]): boolean =>
  levels.length >= 4 && levels.at(-3) === 'sensor' && levels.at(-1) === 'state';

/** Each value comes alone, so two names for one data index cannot be axes of one sensor. */
function sharesItsIndex(options: MappingOptions, name: string): boolean {
  const parameterOf = (own: string): string => toParameter(targetNamed(options, own)?.data_index ?? '');
  return Object.keys(options.fields ?? {}).filter((own) => parameterOf(own) === parameterOf(name)).length > 1;
}

export const esphome: PresetDecoder = {
  read(message) {
    const { levels, options } = message;
    if (levels.at(-1) === 'status') message.status(levels.at(-2), statusIn(message));
    if (!isState(levels)) return;
    const [node = '', , name = ''] = levels.slice(-4);
    const field: Field = { name, raw: message.json ?? message.text };
    const [, probe, ending] = (!targetNamed(options, name) && NAMED_BY_ENDING.exec(name)) || [];
    if (probe && ending) {
      const place = probe.slice(0, withoutQuantity(probe.split(/[_-]/)).join('_').length);
      message.take({ sensor: place ? `${node}.${place}` : node, gateway: node }, [
        { ...field, name: ending, names: [name] },
      ]);
    } else
      message.take({ sensor: sharesItsIndex(options, name) ? `${node}.${name}` : node, gateway: node }, [
        field,
      ]);
  },

  filterFor: (levels) => (isState(levels) ? `${levels.slice(0, -3).join('/')}/#` : null),
};
