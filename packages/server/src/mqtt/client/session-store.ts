import type { Database } from '../../platform/database/database.ts';
import { Installation, setInstallationValue } from '../../platform/database/installation.ts';

/** What Thrum must remember of a lasting session, because MQTT has no way to ask the broker. */
export interface SessionMemory {
  /** The filters that the session may hold. */
  recall(): Promise<string[]>;
  note(filters: string[]): Promise<void>;
  /** When Thrum was last receiving from it, on the wall clock. What the broker has queued was sent after that. */
  recallReceiving(): Promise<number | null>;
  noteReceiving(time: number | null): Promise<void>;
}

/** Reads the filters only at first, and writes them only for a change, so that a reconnect needs no database. */
export function sessionMemory(database: Database, clientId: string): SessionMemory {
  const installation = new Installation(database);
  const names = { filters: `filters of ${clientId}`, receiving: `last received by ${clientId}` };

  const store = (name: string, value: string | null): Promise<void> =>
    setInstallationValue(database.write, name, value);

  let known: string | undefined;
  return {
    async recall() {
      known ??= (await installation.get(names.filters)) ?? '[]';
      return JSON.parse(known) as string[];
    },
    async note(filters) {
      const value = JSON.stringify([...new Set(filters)].sort());
      if (value === known) return;
      await store(names.filters, filters.length === 0 ? null : value);
      known = value;
    },
    recallReceiving: async () => Number(await installation.get(names.receiving)) || null,
    noteReceiving: (time) => store(names.receiving, time === null ? null : String(time)),
  };
}
