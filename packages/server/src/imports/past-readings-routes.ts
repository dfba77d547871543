import { Readable } from 'node:stream';
import {
  MAX_PAST_BYTES,
  pastEventSchema,
  pastPreviewSchema,
  pastUploadSchema,
  type PastEvent,
  type PastSettings,
} from '@thrum/protocol';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Edit, Editor } from '../plant/edit.ts';
import { addSensors } from '../plant/records/sensors.ts';
import { monotonicNow } from '../platform/clock.ts';
import type { Database } from '../platform/database/database.ts';
import { ApiError, invalidField, invalidFields, toApiError } from '../platform/http/api-error.ts';
import { languageOf, membershipOf, type Api } from '../platform/http/api.ts';
import { readKnownSensors } from './known-sensors.ts';
import { previewOf } from './preview.ts';
import { CANNOT } from './reasons.ts';
import { runImport, type PastStore } from './run-import.ts';
import { surveyFile, type Circumstances, type Survey } from './survey-file.ts';

export interface PastReadingsParts extends Pick<Circumstances, 'decodeValue' | 'maxSensors'> {
  database: Database;
  edit: Editor;
  past: PastStore;
}

const PATH = '/api/v2/past-readings';
const NDJSON = 'application/x-ndjson';
const config = { access: 'engineer', upload: { field: 'file', maxBytes: MAX_PAST_BYTES } } as const;
/** A file is in memory for as long as its request lasts. */
const MAX_BYTES_HELD = 3 * MAX_PAST_BYTES;
const PROGRESS_EVERY_MS = 200;

/** Closing the connection is the way to cancel. */
function whileConnected({ raw }: Pick<FastifyReply, 'raw'>): AbortSignal {
  const connection = new AbortController();
  if (raw.destroyed) connection.abort();
  raw.once('close', () => connection.abort());
  return connection.signal;
}

/** Registers the file's new sensors, records the import before any of it is stored, and gives the sensors' ids. */
async function beginImport(
  { queries, companyId, audit }: Edit,
  survey: Survey,
  name: string,
): Promise<Map<string, number>> {
  await addSensors({ queries, companyId }, survey.newSensors);
  const created = survey.newSensors.length;
  const changes = {
    readings: { from: null, to: survey.times.count },
    ...(created > 0 && { sensors_created: { from: null, to: created } }),
  };
  await audit({ verb: 'import', kind: 'readings', name, changes });
  const { sensors } = await readKnownSensors(queries, companyId);
  return new Map([...sensors].flatMap(([code, { id }]) => (survey.sensors.has(code) ? [[code, id]] : [])));
}

/** The status has gone out by now, so a failure is the last line. */
async function* linesOf(
  events: AsyncIterable<PastEvent>,
  request: Pick<FastifyRequest, 'headers' | 'log'>,
  signal: AbortSignal,
): AsyncGenerator<string> {
  let toldAt = 0;
  try {
    for await (const event of events) {
      if ('progress' in event && monotonicNow() - toldAt < PROGRESS_EVERY_MS) continue;
      toldAt = monotonicNow();
      yield `${JSON.stringify(event)}\n`;
    }
  } catch (error) {
    if (signal.aborted) return;
    request.log.error({ err: error }, 'An import of past readings failed');
    yield `${JSON.stringify(toApiError(error).bodyIn(languageOf(request)))}\n`;
  }
}

function sendLines(reply: FastifyReply, lines: AsyncIterable<string>): FastifyReply {
  // Without the header, nginx would hold the progress back until the end.
  return reply.type(NDJSON).header('x-accel-buffering', 'no').send(Readable.from(lines));
}

export function pastReadingsRoutes(api: Api, { database, edit, past, ...rules }: PastReadingsParts): void {
  let bytesHeld = 0;
  /** Before the file is received. */
  function preParsing(
    { headers }: Pick<FastifyRequest, 'headers'>,
    { raw }: Pick<FastifyReply, 'raw'>,
  ): Promise<void> {
    const bytes = Math.min(Number(headers['content-length'] ?? Infinity), MAX_PAST_BYTES);
    if (bytesHeld + bytes > MAX_BYTES_HELD) return Promise.reject(new ApiError(429, 'busy', CANNOT.busy));
    if (!raw.destroyed) {
      bytesHeld += bytes;
      raw.once('close', () => (bytesHeld -= bytes));
    }
    return Promise.resolve();
  }

  async function survey(
    request: Pick<FastifyRequest, 'membership' | 'upload'>,
    settings: PastSettings | undefined,
    signal: AbortSignal,
  ): Promise<Survey> {
    if (!request.upload) throw invalidField('file', CANNOT.noFile);
    const known = await database.snapshot((queries) =>
      readKnownSensors(queries, membershipOf(request).companyId),
    );
    const circumstances = { ...rules, known, settings: settings ?? {}, now: Date.now() };
    return surveyFile(request.upload.bytes, circumstances, signal).catch((error: unknown) => {
      // Nobody hears this, but it is no failure for the log.
      throw signal.aborted ? invalidField('file', CANNOT.noFile) : error;
    });
  }

  api.post(
    `${PATH}/preview`,
    {
      config,
      preParsing,
      schema: {
        summary: 'How a CSV file of past readings would be read; changes nothing',
        body: pastUploadSchema,
        response: { 200: pastPreviewSchema },
      },
    },
    async (request, reply) =>
      previewOf(await survey(request, request.body?.settings, whileConnected(reply)), languageOf(request)),
  );

  api.post(
    `${PATH}/import`,
    {
      config,
      preParsing,
      schema: {
        summary: 'Import a CSV file of past readings. The answer streams its progress; closing it cancels.',
        body: pastUploadSchema,
        response: { 200: { content: { [NDJSON]: { schema: pastEventSchema } } } },
      },
    },
    async (request, reply) => {
      const signal = whileConnected(reply);
      const found = await survey(request, request.body?.settings, signal);
      const open = found.questions.map(({ setting, words }) => [`settings.${setting}`, words] as const);
      if (open.length > 0) throw invalidFields(Object.fromEntries(open));
      if (found.times.count === 0) throw invalidField('file', CANNOT.nothing);

      const ids = await edit(request, (scope) => beginImport(scope, found, request.upload?.name ?? ''));
      return sendLines(reply, linesOf(runImport(found, ids, past, signal), request, signal));
    },
  );
}
