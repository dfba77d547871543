import { groupBy } from '@thrum/domain';
import { filterCovers } from '@thrum/protocol';
import type { StoredMapping } from './stored-mappings.ts';

const firstLevelOf = (topic: string): string => topic.split('/', 1)[0] ?? '';

/** The company is undefined for a message from an outside main broker, where the topic grants decide it. */
interface MessageOrigin {
  companyId: number | undefined;
  brokerId: number | null;
}

/** Finds the mapping that reads a topic. If several filters match, the narrowest wins. */
export class MappingIndex {
  readonly #byFirstLevel: Map<string, StoredMapping[]>;

  constructor(all: readonly StoredMapping[]) {
    this.#byFirstLevel = groupBy(all, ({ topic }) => firstLevelOf(topic));
  }

  find({ companyId, brokerId }: MessageOrigin, topic: string): StoredMapping | undefined {
    let found: StoredMapping | undefined;
    for (const mapping of this.#byFirstLevel.get(firstLevelOf(topic)) ?? []) {
      const applies =
        mapping.brokerId === brokerId &&
        (companyId === undefined ? mapping.granted : mapping.companyId === companyId);
      if (
        applies &&
        filterCovers(mapping.topic, topic) &&
        (!found || filterCovers(found.topic, mapping.topic))
      )
        found = mapping;
    }
    return found;
  }
}
