import { groupBy } from '@thrum/domain';
import { filterCovers } from '@thrum/protocol';
import type { StoredMapping } from './stored-mappings.ts';

const firstLevelOf = (topic: string): string => topic.split('/', 1)[0] ?? '';

/** Where a message came from. Without a company, it is the shared outside broker. */
export interface Route {
  companyId: number | undefined;
  brokerId: number | null;
}

/** Finds the one mapping that reads a topic: of those whose filters match, the narrowest. */
export class MappingIndex {
  readonly #byFirstLevel: Map<string, StoredMapping[]>;

  constructor(all: readonly StoredMapping[]) {
    this.#byFirstLevel = groupBy(all, ({ topic }) => firstLevelOf(topic));
  }

  find({ companyId, brokerId }: Route, topic: string): StoredMapping | undefined {
    let found: StoredMapping | undefined;
    for (const mapping of this.#byFirstLevel.get(firstLevelOf(topic)) ?? []) {
      const isOnRoute =
        mapping.brokerId === brokerId &&
        (companyId === undefined ? mapping.granted : mapping.companyId === companyId);
      if (
        isOnRoute &&
        filterCovers(mapping.topic, topic) &&
        (!found || filterCovers(found.topic, mapping.topic))
      )
        found = mapping;
    }
    return found;
  }
}
