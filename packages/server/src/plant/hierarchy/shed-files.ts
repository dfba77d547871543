import type { Database } from '../../platform/database/database.ts';
import type { RecordKind } from '../find-record.ts';

/** So many bytes of files are deleted in one transaction without holding up live readings. */
const BYTES_PER_STEP = 32 * 1024 * 1024;

const ID_COLUMNS = {
  area: ['files.area_id', 'devices.area_id'],
  device: ['devices.id'],
  actuator: ['actuators.id'],
  sensor: ['sensors.id'],
} as const;

/**
 * Before a record is deleted, deletes the files at and below it one at a time, until the rest are small enough to go
 * with the record. They cannot be marked for later, since SQLite rewrites a whole file to change any column of its row.
 */
export async function shedFiles({ read, write }: Database, kind: RecordKind, id: number): Promise<void> {
  const files = await read
    .selectFrom('files')
    .leftJoin('sensors', 'sensors.id', 'files.sensor_id')
    .leftJoin('actuators', (join) =>
      join.on((row) => row('actuators.id', '=', row.fn.coalesce('files.actuator_id', 'sensors.actuator_id'))),
    )
    .leftJoin('devices', (join) =>
      join.on((row) => row('devices.id', '=', row.fn.coalesce('files.device_id', 'actuators.device_id'))),
    )
    .select(['files.id', 'files.size'])
    .where((row) => row.or(ID_COLUMNS[kind].map((column) => row(column, '=', id))))
    .orderBy('files.size')
    .execute();
  let bytes = 0;
  for (const file of files)
    if ((bytes += file.size) > BYTES_PER_STEP)
      await write.deleteFrom('files').where('id', '=', file.id).execute();
}
