import { chunkRows } from './database.ts';

/** These two columns identify a row until it has an id. */
interface NaturalKey {
  owner: number;
  name: string;
}

/** Inserts records a statement at a time, and gives each the id that `insert` returns for its key. */
export async function insertWithIds<Record extends { id: number }>(
  records: readonly Record[],
  keyOf: (record: Record) => NaturalKey,
  insert: (records: Record[]) => Promise<(NaturalKey & { id: number })[]>,
): Promise<void> {
  const textOf = ({ owner, name }: NaturalKey): string => `${owner}/${name}`;
  for (const some of chunkRows(records)) {
    const ids = new Map((await insert(some)).map((row) => [textOf(row), row.id]));
    for (const record of some) {
      const id = ids.get(textOf(keyOf(record)));
      if (id === undefined) throw new Error(`The database gave no id for ${textOf(keyOf(record))}`);
      record.id = id;
    }
  }
}
