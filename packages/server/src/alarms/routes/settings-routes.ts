import { alarmSettingsChangeSchema, alarmSettingsSchema } from '@thrum/protocol';
import { diffFields, updateCompany } from '../../accounts/index.ts';
import { parseAlarmSettings, type Scope } from '../../plant/index.ts';
import { membershipOf, readForEdit, type Api } from '../../platform/index.ts';
import type { AlarmDependencies } from '../handle-alarm.ts';

const companyOf = ({ queries, companyId }: Scope): Promise<{ name: string; alarm_settings: string }> =>
  queries
    .selectFrom('companies')
    .select(['name', 'alarm_settings'])
    .where('id', '=', companyId)
    .executeTakeFirstOrThrow();

export function settingsRoutes(api: Api, { database, edit }: AlarmDependencies): void {
  api.get(
    '/api/v2/alarm-settings',
    {
      schema: { summary: 'The dead band and delays of limit alarms', response: { 200: alarmSettingsSchema } },
    },
    async (request) =>
      parseAlarmSettings(
        (await companyOf({ queries: database.read, ...membershipOf(request) })).alarm_settings,
      ),
  );

  api.put(
    '/api/v2/alarm-settings',
    {
      config: { access: 'engineer', editable: true },
      schema: {
        summary: 'Change the dead band and delays',
        body: alarmSettingsChangeSchema,
        response: { 200: alarmSettingsSchema },
      },
    },
    (request) =>
      edit(request, async (change) => {
        const { name, alarm_settings } = await readForEdit(
          request,
          change.queries,
          () => companyOf(change),
          (company) => parseAlarmSettings(company.alarm_settings),
        );
        const after = { ...parseAlarmSettings(alarm_settings), ...request.body };
        await updateCompany(change.queries, change.companyId, { alarm_settings: JSON.stringify(after) });
        await change.audit({
          verb: 'update',
          kind: 'company',
          name,
          changes: diffFields(parseAlarmSettings(alarm_settings), after),
        });
        return after;
      }),
  );
}
