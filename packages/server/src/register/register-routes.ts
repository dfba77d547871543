import { msg } from '@thrum/domain';
import {
  MAX_REGISTER_BYTES,
  REGISTER_FORMATS,
  registerImportSchema,
  registerReportSchema,
  type AuditEntry,
} from '@thrum/protocol';
import type { FastifyRequest } from 'fastify';
import { sendFile } from '../files/index.ts';
import { TABLES, type PlantDependencies } from '../plant/index.ts';
import {
  ApiError,
  invalidField,
  languageOf,
  MEDIA_TYPES,
  membershipOf,
  writeTable,
  type Api,
  type Upload,
} from '../platform/index.ts';
import { applyPlan } from './apply-plan.ts';
import { registerTable } from './export-register.ts';
import { planImport, type Plan } from './plan-import.ts';
import { readEntries, type RegisterFile } from './read-entries.ts';
import { buildReport, fingerprintOf, listErrors } from './report.ts';
import { readStoredRegister, type StoredRegister } from './stored-register.ts';

const PATH = '/api/v2/register';
const config = { access: 'engineer', upload: { field: 'file', maxBytes: MAX_REGISTER_BYTES } } as const;
const response = { 200: registerReportSchema };

const NO_FILE = msg('server-register:file.missing');
const OUTDATED = msg('server-register:file.previewOutdated');

function uploadOf({ upload }: Pick<FastifyRequest, 'upload'>): Upload {
  if (!upload) throw invalidField('file', NO_FILE);
  return upload;
}

/** The error's fields are the cells at fault, such as B7. */
function importRefused(file: RegisterFile, plan: Plan): ApiError {
  const cells = listErrors(file, plan, 'en').map(({ row, column, heading, text }) => {
    return [column ? `${column}${row}` : `${heading ?? ''} ${row}`.trim(), text] as const;
  });
  const [cell = '', problem = ''] = cells[0] ?? [];
  const reason = msg('server-register:file.hasErrors', { total: plan.problems.length, cell, problem });
  return new ApiError(400, 'invalid_input', reason, Object.fromEntries(cells));
}

/** Counts the records of each level that were created, updated and adopted. */
function countChanges({ records }: Plan): AuditEntry['changes'] {
  const tally: Record<string, { from: null; to: number }> = {};
  const DONE = { create: 'created', update: 'updated', adopt: 'adopted' };
  for (const { draft, action } of records) {
    if (action !== 'leave')
      (tally[`${TABLES[draft.level]}_${DONE[action]}`] ??= { from: null, to: 0 }).to += 1;
  }
  return tally;
}

export function registerRoutes(api: Api, { database, edit }: PlantDependencies): void {
  const readRegister = (request: Pick<FastifyRequest, 'membership'>): Promise<StoredRegister> =>
    database.snapshot((queries) =>
      readStoredRegister({ queries, companyId: membershipOf(request).companyId }),
    );

  for (const format of REGISTER_FORMATS) {
    for (const [stem, summary] of [
      ['asset-register', 'The asset register: a row for each sensor'],
      ['template', "The asset register's headings, to fill in"],
    ]) {
      const name = `${stem}.${format}`;
      api.get(
        `${PATH}/${name}`,
        { schema: { summary: `${summary}, as ${format}` } },
        async (request, reply) => {
          const table = registerTable(
            languageOf(request),
            stem === 'template' ? undefined : await readRegister(request),
          );
          return sendFile(reply, {
            name,
            media_type: MEDIA_TYPES[format],
            bytes: await writeTable(format, table),
          });
        },
      );
    }
  }

  api.post(
    `${PATH}/preview`,
    {
      config,
      schema: { summary: 'What importing this CSV or XLSX file would do; changes nothing', response },
    },
    async (request) => {
      const file = await readEntries(uploadOf(request).bytes);
      const register = await readRegister(request);
      return buildReport(file, register, planImport(file, register), languageOf(request));
    },
  );

  api.post(
    `${PATH}/import`,
    {
      config,
      schema: { summary: 'Import a CSV or XLSX file, all or nothing', body: registerImportSchema, response },
    },
    async (request) => {
      const { name, bytes } = uploadOf(request);
      const file = await readEntries(bytes);
      // The plan is made while the pipeline waits, because until then a code may still be discovered.
      const { register, plan } = await edit(request, async (scope) => {
        const register = await readStoredRegister(scope);
        const plan = planImport(file, register);
        if (plan.problems.length > 0) throw importRefused(file, plan);
        const expected = request.body?.fingerprint;
        if (expected && expected !== fingerprintOf(plan))
          throw new ApiError(409, 'outdated_preview', OUTDATED);
        const changes = countChanges(plan);
        if (Object.keys(changes).length > 0) {
          await applyPlan(scope, plan);
          await scope.audit({ verb: 'import', kind: 'register', name, changes });
        }
        return { register, plan };
      });
      return buildReport(file, register, plan, languageOf(request));
    },
  );
}
