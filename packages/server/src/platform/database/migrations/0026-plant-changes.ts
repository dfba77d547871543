// Triggers note which of a plant's records have changed, so that no route, cascade or other node can change one unseen.
import { sql, type Kysely } from 'kysely';
import type { Engine } from '../database.ts';
import { partOf, required, shapesFor } from './columns.ts';

/** This is the first key of an advisory lock. The second is the company's id. */
const VERSION_LOCK = 0x54_48_52_04;

interface Watched {
  table: string;
  events: string[];
  /** These three are SQL about the changed `ROW`. Nothing is noted unless all have a value. */
  company: string;
  kind: string;
  id: string;
}

const EVERY_WRITE = ['insert', 'update', 'delete'];
const OF_COMPANY = {
  events: EVERY_WRITE,
  company: 'ROW.company_id',
  kind: "'companies'",
  id: 'ROW.company_id',
};

const WATCHED: Watched[] = [
  ...['areas', 'devices', 'actuators', 'sensors', 'gateways'].map((table) => ({
    ...OF_COMPANY,
    table,
    kind: `'${table}'`,
    id: 'ROW.id',
  })),
  ...['brokers', 'sensor_routes', 'ignored_codes'].map((table) => ({ ...OF_COMPANY, table })),
  {
    ...OF_COMPANY,
    table: 'companies',
    events: ['update of name, time_zone, thresholds, alarm_settings, erasing'],
    company: 'ROW.id',
    id: 'ROW.id',
  },
  {
    ...OF_COMPANY,
    table: 'files',
    kind: `case when ROW.area_id is not null then 'areas' when ROW.device_id is not null then 'devices'
      when ROW.actuator_id is not null then 'actuators' when ROW.sensor_id is not null then 'sensors'
      else 'companies' end`,
    id: 'coalesce(ROW.area_id, ROW.device_id, ROW.actuator_id, ROW.sensor_id, ROW.company_id)',
  },
  // An alarm that is closed or moved changes what its sensor's next reading does.
  {
    ...OF_COMPANY,
    table: 'alarms',
    events: ['update of cause, sensor_id'],
    kind: "'sensors'",
    id: 'ROW.sensor_id',
  },
];

/** Only these tables have rows that can move from one record to another. */
const MOVABLE = ['files', 'alarms'];

function noteChange({ company, kind, id }: Watched, row: 'old' | 'new', engine: Engine): string {
  const version = `1 + coalesce((select max(version) from plant_changes where company_id = ${company}), 0)`;
  const insert = `insert into plant_changes (company_id, kind, record_id, version)
    select id, ${kind}, ${id}, ${version} from companies where id = ${company} and ${id} is not null`;
  const isNoted = `company_id = ${company} and kind = ${kind} and record_id = ${id}`;
  // SQLite before 3.24 cannot parse an upsert, and refuses a whole database whose schema has one.
  const statements =
    engine === 'sqlite'
      ? `update plant_changes set version = ${version} where ${isNoted};
        ${insert} and not exists (select 1 from plant_changes where ${isNoted});`
      : `${insert} on conflict (company_id, kind, record_id) do update set version = excluded.version;`;
  return statements.replaceAll('ROW', row);
}

function triggersFor(watched: Watched, engine: Engine): string[] {
  const { table, events, company } = watched;
  return events.flatMap((event) => {
    const verb = event.slice(0, 'insert'.length);
    const name = `${table}_${verb}_noted`;
    const row = verb === 'delete' ? 'old' : 'new';
    const isMove = verb === 'update' && MOVABLE.includes(table);
    const notes = (isMove ? noteChange(watched, 'old', engine) : '') + noteChange(watched, row, engine);
    if (engine === 'sqlite') return `create trigger ${name} after ${event} on ${table} begin ${notes} end`;
    // The lock makes versions commit in their order. It is taken at the commit, after every lock on a record, so that
    // it is held briefly and an edit cannot deadlock with a batch over it.
    return [
      `create function ${name}() returns trigger language plpgsql as $$ begin
        perform pg_advisory_xact_lock(${VERSION_LOCK}, ${company.replace('ROW', row)}); ${notes} return null; end $$`,
      `create constraint trigger ${name} after ${event} on ${table} initially deferred
        for each row execute function ${name}()`,
    ];
  });
}

export async function plantChanges(db: Kysely<unknown>, engine: Engine): Promise<void> {
  await shapesFor(db, engine)
    .table('plant_changes')
    .addColumn('company_id', 'integer', partOf('companies'))
    .addColumn('kind', 'text', required)
    .addColumn('record_id', 'integer', required)
    .addColumn('version', 'bigint', required)
    .addPrimaryKeyConstraint('plant_changes_key', ['company_id', 'kind', 'record_id'])
    .execute();
  await db.schema
    .createIndex('plant_changes_version')
    .on('plant_changes')
    .columns(['company_id', 'version'])
    .execute();
  for (const statement of WATCHED.flatMap((watched) => triggersFor(watched, engine)))
    await sql.raw(statement).execute(db);
}
