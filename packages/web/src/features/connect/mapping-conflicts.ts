import type { Target } from '@thrum/protocol';
import type { EditRules } from '../../lib/save-edit.ts';
import type { ConflictWording } from '../../ui/conflict-words.ts';
import { useEditorTexts } from '../../ui/mapping-texts.ts';
import { conversionOf } from '../../ui/mapping-words.ts';
import { useMeaningName } from './meaning-words.ts';

const SOURCES = ['sensor', 'gateway', 'time'];

/** How two people's changes to one mapping are merged, and how a conflict between them is worded. */
export function useMappingConflicts(): EditRules & ConflictWording {
  const text = useEditorTexts();
  const nameOf = useMeaningName();
  // One entry of `options.values` or of `options.fields`.
  const isMeaning = (path: string[]): boolean => path.length === 3;
  return {
    isIndivisible: (path) => isMeaning(path) || SOURCES.includes(path[1] ?? ''),
    labels: {
      options: '',
      preset: text('format'),
      values: text('choices'),
      fields: text('ownNames'),
      sensor: text('sensor'),
      gateway: text('gateway'),
      time: text('time'),
      axis: text('axis'),
      time_zone: text('timeZone'),
      date_order: text('dateOrder'),
      battery_low: text('batteryLow'),
    },
    describe(path, value) {
      if (!isMeaning(path)) return undefined;
      if (value === undefined) return text('leftOut');
      const target = (typeof value === 'object' ? value : { data_index: value }) as Target;
      return `${nameOf(target)} ${conversionOf(target)}`;
    },
  };
}
