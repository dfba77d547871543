import type { Database, Queries } from './database.ts';

/** The table `installation` holds named values that concern the whole installation. */
export class Installation {
  constructor(private readonly database: Database) {}

  async get(name: string): Promise<string | undefined> {
    const query = this.database.read.selectFrom('installation').select('value').where('name', '=', name);
    return (await query.executeTakeFirst())?.value;
  }

  /** Stores the value unless there is one already, and returns whichever is stored. */
  async getOrInsert(name: string, value: string): Promise<string> {
    await this.database.write
      .insertInto('installation')
      .values({ name, value })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    return (await this.get(name)) ?? value;
  }
}

export async function readInstallationJson<Value>(
  queries: Queries,
  name: string,
): Promise<Value | undefined> {
  const query = queries.selectFrom('installation').select('value').where('name', '=', name);
  const row = await query.executeTakeFirst();
  return row && (JSON.parse(row.value) as Value);
}

export function saveInstallationJson(queries: Queries, name: string, value: object): Promise<void> {
  return setInstallationValue(queries, name, JSON.stringify(value));
}

/** A value of null deletes the entry. */
export async function setInstallationValue(
  queries: Queries,
  name: string,
  value: string | null,
): Promise<void> {
  if (value === null) await queries.deleteFrom('installation').where('name', '=', name).execute();
  else
    await queries
      .insertInto('installation')
      .values({ name, value })
      .onConflict((on) => on.column('name').doUpdateSet({ value }))
      .execute();
}
