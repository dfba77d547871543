import { retentionChangeSchema, retentionSchema, storageSchema } from '@thrum/protocol';
import { diffFields, recordAudit } from '../accounts/index.ts';
import { callerOf, readForEdit, type Api, type Database } from '../platform/index.ts';
import { readStorage, type DatabaseDisk } from './read-storage.ts';
import { readRetention, saveRetention } from './retention.ts';

export interface RetentionDependencies {
  config: { databaseDisk: DatabaseDisk };
  database: Database;
  state: () => { diskFull: boolean };
}

export function retentionRoutes(api: Api, { config, database, state }: RetentionDependencies): void {
  api.get(
    '/api/v2/retention',
    {
      config: { access: 'user' },
      schema: { summary: 'For how long history is kept', response: { 200: retentionSchema } },
    },
    () => readRetention(database.read),
  );

  api.put(
    '/api/v2/retention',
    {
      config: { access: 'superadmin', editable: true },
      schema: {
        summary: 'Set for how long history is kept, in every company',
        body: retentionChangeSchema,
        response: { 200: retentionSchema },
      },
    },
    async (request) => {
      await database.write.transaction().execute(async (queries) => {
        const before = await readForEdit(request, queries, () => readRetention(queries));
        const changes = diffFields(before, request.body);
        if (Object.keys(changes).length === 0) return;
        await saveRetention(queries, request.body);
        await recordAudit(queries, null, callerOf(request).name, {
          verb: 'update',
          kind: 'retention',
          name: '',
          changes,
        });
      });
      return request.body;
    },
  );

  api.get(
    '/api/v2/system/storage',
    {
      config: { access: 'superadmin' },
      schema: { summary: 'Disk use, and the rate at which it grows', response: { 200: storageSchema } },
    },
    async () => {
      const report = await readStorage(database, config.databaseDisk, Date.now());
      // A full disk reports no free space, because the released reserve is not available to readings.
      return state().diskFull ? { ...report, free_bytes: 0, disk_full: true } : report;
    },
  );
}
