import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { temporaryFolder } from './engines.fixture.ts';
import { openDatabase } from './open-database.ts';

/** An older SQLite refuses a whole database if it cannot parse one statement of the schema. */
const NEWER_SYNTAX =
  /->|\bon conflict\s*(\(|do)|\b(returning|strict|generated always|nulls (first|last)|distinct from)\b|\b(over|filter)\s*\(/i;

test("SQLite's stored schema has no syntax that would lock an older sqlite3 out", async () => {
  const { read, close } = await openDatabase({ dataDir: await temporaryFolder() });
  onTestFinished(close);
  const { rows } = await sql`select name, sql from sqlite_master where sql is not null`.execute(read);
  expect(rows.map(({ name }) => name)).toContain('hour_buckets');
  expect(rows.filter((row) => NEWER_SYNTAX.test(row.sql))).toEqual([]);
});
