import type { Database } from '../../platform/database/database.ts';
import { Installation } from '../../platform/database/installation.ts';

/** The filters that a lasting session may hold. MQTT has no way to ask the broker. */
export interface FilterMemory {
  recall(): Promise<string[]>;
  note(filters: string[]): Promise<void>;
}

/** Touches the database only at first and for a change, so that a reconnect does not depend on it. */
export function filterMemory(database: Database, clientId: string): FilterMemory {
  const name = `filters of ${clientId}`;
  let known: string | undefined;
  return {
    async recall() {
      known ??= (await new Installation(database).get(name)) ?? '[]';
      return JSON.parse(known) as string[];
    },
    async note(filters) {
      const value = JSON.stringify([...new Set(filters)].sort());
      if (value === known) return;
      if (filters.length === 0)
        await database.write.deleteFrom('installation').where('name', '=', name).execute();
      else
        await database.write
          .insertInto('installation')
          .values({ name, value })
          .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
          .execute();
      known = value;
    },
  };
}
