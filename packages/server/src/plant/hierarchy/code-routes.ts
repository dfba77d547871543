import { say } from '@thrum/domain';
import {
  codeBodySchema,
  codeParamsSchema,
  replacementSchema,
  sensorSchema,
  successSchema,
} from '@thrum/protocol';
import { z } from 'zod';
import { differences } from '../../accounts/audit.ts';
import { ApiError, invalidField, notFound } from '../../platform/http/api-error.ts';
import type { Api } from '../../platform/http/api.ts';
import type { Editor } from '../edit.ts';
import { idOf } from '../find-record.ts';
import { readSensors } from '../read-records.ts';
import { success } from '../success.ts';
import { admitCode, ignoreCodes, markForErasing, removeRecord } from './removal.ts';
import { holderOf, replaceCode } from './sensors.ts';

const config = { access: 'engineer' } as const;
const response = { 204: z.null() };

/** What becomes of a sensor code: replaced by another, ignored, admitted again, or forgotten with its history. */
export function codeRoutes(api: Api, edit: Editor): void {
  api.post(
    '/api/v2/sensors/:code/replace',
    {
      config,
      schema: {
        summary: 'Give a measuring point a new sensor; it keeps its history and limits',
        params: codeParamsSchema,
        body: replacementSchema,
        response: { 200: successSchema(sensorSchema) },
      },
    },
    (request) =>
      edit(request, async (scope) => {
        const { code, ignore_old } = request.body;
        const id = await idOf(scope, 'sensor', request.params.code);
        if (code === request.params.code)
          throw invalidField(
            'code',
            say(
              'Must differ from the present code.',
              'Harus berbeda dari kode sekarang.',
              '現在と異なるコードを入力してください。',
            ),
          );
        const newId = await replaceCode(scope, id, code);
        if (ignore_old) await ignoreCodes(scope, [request.params.code]);
        const [sensor] = await readSensors(scope, newId);
        if (!sensor) throw notFound('sensor');
        await scope.audit({
          verb: 'replace',
          kind: 'sensor',
          name: sensor.name,
          changes: differences({ uuid: request.params.code }, { uuid: code }),
        });
        return success(sensor);
      }),
  );

  api.post(
    '/api/v2/ignored-codes',
    {
      config,
      schema: {
        summary: "Drop a code's readings from now on. A discovered sensor goes, and its history stays.",
        body: codeBodySchema,
        response,
      },
    },
    async (request, reply) => {
      await edit(request, async (scope) => {
        const { code } = request.body;
        const holder = await holderOf(scope, code);
        if (holder?.actuator_id) {
          throw new ApiError(
            409,
            'sensor_in_use',
            say(
              'This sensor is on a machine. Delete it there.',
              'Sensor ini terpasang di mesin. Hapus dari sana.',
              'このセンサーは機械に配置されています。そちらで削除してください。',
            ),
          );
        }
        if (holder?.removed === null)
          await removeRecord(scope, 'sensor', holder.id, { history: 'keep', ignore: false });
        await ignoreCodes(scope, [code]);
        await scope.audit({ verb: 'ignore', kind: 'sensor', name: code });
      });
      return reply.status(204).send(null);
    },
  );

  api.delete(
    '/api/v2/ignored-codes/:code',
    {
      config,
      schema: { summary: 'Let an ignored code be discovered again', params: codeParamsSchema, response },
    },
    async (request, reply) => {
      await edit(request, async (scope) => {
        if (!(await admitCode(scope, request.params.code))) throw notFound('code');
        await scope.audit({ verb: 'admit', kind: 'sensor', name: request.params.code });
      });
      return reply.status(204).send(null);
    },
  );

  api.delete(
    '/api/v2/removed-sensors/:code',
    {
      config,
      schema: { summary: 'Erase the history that a deleted sensor left', params: codeParamsSchema, response },
    },
    async (request, reply) => {
      await edit(request, async (scope) => {
        const holder = await holderOf(scope, request.params.code);
        if (!holder?.removed) throw notFound('sensor');
        await markForErasing(scope, [holder.id]);
        await scope.audit({ verb: 'purge', kind: 'sensor', name: request.params.code });
      });
      return reply.status(204).send(null);
    },
  );
}
