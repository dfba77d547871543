// Released migrations depend on these builders, so what they build must never change.
import type { ColumnDefinitionBuilder as Column, CreateTableBuilder, Kysely } from 'kysely';
import type { Engine } from '../database.ts';

export type Table = CreateTableBuilder<string, string>;

export const required = (column: Column): Column => column.notNull();
export const unique = (column: Column): Column => column.notNull().unique();
export const startsAs = (value: string | number) => (column: Column) => column.notNull().defaultTo(value);
export const zero = startsAs(0);
export const goesWith = (table: string) => (column: Column) =>
  column.references(`${table}.id`).onDelete('cascade');
export const partOf = (table: string) => (column: Column) => goesWith(table)(column).notNull();
export const placedIn = (table: string) => (column: Column) =>
  column.references(`${table}.id`).onDelete('set null');

interface Shapes {
  bytes: 'blob' | 'bytea';
  table: (name: string) => Table;
  records: (name: string, size?: 'bigserial') => Table;
  companyRecords: (name: string, size?: 'bigserial') => Table;
}

export function shapesFor(db: Kysely<unknown>, engine: Engine): Shapes {
  const table = (name: string): Table => db.schema.createTable(name);
  // An id is never given out twice, so nothing cached under an old one can pass for a new record.
  const records = (name: string, size?: 'bigserial'): Table =>
    engine === 'sqlite'
      ? table(name).addColumn('id', 'integer', (column) => column.primaryKey().autoIncrement())
      : table(name).addColumn('id', size ?? 'serial', (column) => column.primaryKey());
  return {
    bytes: engine === 'sqlite' ? 'blob' : 'bytea',
    table,
    records,
    companyRecords: (name, size) =>
      records(name, size).addColumn('company_id', 'integer', partOf('companies')),
  };
}
