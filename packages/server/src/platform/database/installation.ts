import type { Database } from './database.ts';

/** Named facts about this installation as a whole. */
export class Installation {
  constructor(private readonly database: Database) {}

  async get(name: string): Promise<string | undefined> {
    const query = this.database.read.selectFrom('installation').select('value').where('name', '=', name);
    return (await query.executeTakeFirst())?.value;
  }

  /** Stores the value unless there is one already, and gives the one that stands. */
  async keepFirst(name: string, value: string): Promise<string> {
    await this.database.write
      .insertInto('installation')
      .values({ name, value })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    return (await this.get(name)) ?? value;
  }
}
