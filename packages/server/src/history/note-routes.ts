import { randomUUID } from 'node:crypto';
import {
  codeParamsSchema,
  newNoteSchema,
  noteChangeSchema,
  noteSchema,
  notesSchema,
  openRangeSchema,
  uuidParamsSchema,
  type AuditEntry,
  type Note,
} from '@thrum/protocol';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { diffFields, recordAudit } from '../accounts/index.ts';
import { SensorDirectory } from '../plant/index.ts';
import {
  callerOf,
  membershipOf,
  notFound,
  readForEdit,
  type Api,
  type Database,
  type Queries,
} from '../platform/index.ts';
import { insertNote } from './notes.ts';

const MAX_LISTED = 1000;
const config = { access: 'operator' } as const;

type CallerRequest = Pick<FastifyRequest, 'caller' | 'membership'>;
type Content = Partial<Pick<Note, 'text' | 'time'>>;

function findNote(
  queries: Queries,
  request: CallerRequest,
  uuid: string,
): Promise<Required<Content> & { code: string }> {
  return queries
    .selectFrom('notes')
    .innerJoin('sensors', 'sensors.id', 'sensor_id')
    .select(['text', 'time', 'code'])
    .where('notes.company_id', '=', membershipOf(request).companyId)
    .where('uuid', '=', uuid)
    .executeTakeFirstOrThrow(() => notFound('note'));
}

function audit(
  queries: Queries,
  request: CallerRequest,
  verb: AuditEntry['verb'],
  code: string,
  before: Content,
  after: Content,
): Promise<void> {
  const readable = ({ text, time }: Content): object => ({
    text,
    time: time === undefined ? time : new Date(time).toISOString(),
  });
  const changes = diffFields(readable(before), readable(after));
  return recordAudit(queries, membershipOf(request).companyId, callerOf(request).name, {
    verb,
    kind: 'note',
    name: code,
    changes,
  });
}

export interface NoteDependencies {
  database: Database;
  /** The live store is a layer above history, so only the one call that notes need is declared here. */
  live: { publishEvent(event: { kind: 'notes'; whose: { companyId: number } }): void };
}

export function noteRoutes(api: Api, { database, live }: NoteDependencies): void {
  const sensors = new SensorDirectory(database.read);

  async function change<Result>(
    request: CallerRequest,
    work: (queries: Queries) => Promise<Result>,
  ): Promise<Result> {
    const result = await database.write.transaction().execute(work);
    live.publishEvent({ kind: 'notes', whose: { companyId: membershipOf(request).companyId } });
    return result;
  }

  api.get(
    '/api/v2/sensors/:code/notes',
    {
      schema: {
        summary: `The notes on a sensor's timeline: the ${MAX_LISTED} newest in the range`,
        params: codeParamsSchema,
        querystring: openRangeSchema,
        response: { 200: notesSchema },
      },
    },
    async (request) => ({
      notes: await database.read
        .selectFrom('notes')
        .select(['uuid', 'time', 'text', 'author'])
        .where('sensor_id', '=', await sensors.findId(membershipOf(request).companyId, request.params, true))
        .where('time', '>=', request.query.from)
        .where('time', '<=', request.query.to)
        .orderBy('time', 'desc')
        .limit(MAX_LISTED)
        .execute(),
    }),
  );

  api.post(
    '/api/v2/sensors/:code/notes',
    {
      config,
      schema: {
        summary: 'Add a note, by default at the present time',
        params: codeParamsSchema,
        body: newNoteSchema,
        response: { 201: noteSchema },
      },
    },
    async (request, reply) => {
      const company_id = membershipOf(request).companyId;
      const sensor_id = await sensors.findId(company_id, request.params, false);
      const { text, time = Date.now() } = request.body;
      const note = { uuid: randomUUID(), time, text, author: callerOf(request).name };
      await change(request, async (queries) => {
        await insertNote(queries, { ...note, company_id, sensor_id });
        await audit(queries, request, 'create', request.params.code, {}, note);
      });
      return reply.status(201).send(note);
    },
  );

  api.patch(
    '/api/v2/notes/:uuid',
    {
      config: { ...config, editable: true },
      schema: {
        summary: 'Change a note',
        params: uuidParamsSchema,
        body: noteChangeSchema,
        response: { 200: noteSchema },
      },
    },
    (request) =>
      change(request, async (queries) => {
        const { uuid } = request.params;
        const before = await readForEdit(
          request,
          queries,
          () => findNote(queries, request, uuid),
          ({ text, time }) => ({ text, time }),
        );
        const { text = before.text, time = before.time } = request.body;
        const note = { uuid, time, text, author: callerOf(request).name };
        await queries.updateTable('notes').set(note).where('uuid', '=', uuid).execute();
        await audit(queries, request, 'update', before.code, before, note);
        return note;
      }),
  );

  api.delete(
    '/api/v2/notes/:uuid',
    { config, schema: { summary: 'Delete a note', params: uuidParamsSchema, response: { 204: z.null() } } },
    async (request, reply) => {
      await change(request, async (queries) => {
        const note = await findNote(queries, request, request.params.uuid);
        await queries.deleteFrom('notes').where('uuid', '=', request.params.uuid).execute();
        await audit(queries, request, 'delete', note.code, note, {});
      });
      return reply.status(204).send(null);
    },
  );
}
