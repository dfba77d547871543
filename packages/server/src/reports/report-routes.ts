import { msg, type Language } from '@thrum/domain';
import {
  reportMailedSchema,
  reportMailingSchema,
  reportPeriodSchema,
  reportRecipientsSchema,
  reportSchema,
} from '@thrum/protocol';
import type { LiveStore } from '../live/index.ts';
import {
  ApiError,
  callerOf,
  invalidField,
  membershipOf,
  usageLimit,
  withRequestTimeout,
  type Api,
  type Database,
  type Mailer,
  type Queries,
} from '../platform/index.ts';
import { readReport } from './read-report.ts';
import { writeReport } from './write-report.ts';

const PATH = '/api/v2/report';
const config = { access: 'operator' } as const;

interface ReportDependencies {
  database: Database;
  live: LiveStore;
  mailer: Mailer;
  config: { publicUrl: string };
}

/** Only a verified address is known to be the member's own. */
async function recipientsOf(
  queries: Queries,
  companyId: number,
): Promise<{ uuid: string; name: string; email: string; language: Language }[]> {
  const members = await queries
    .selectFrom('memberships')
    .innerJoin('users', 'users.id', 'user_id')
    .select(['uuid', 'name', 'username', 'email', 'language'])
    .where('company_id', '=', companyId)
    .where('email_state', '=', 'verified')
    .where('email', 'is not', null)
    .$narrowType<{ email: string }>()
    .where('disabled', '=', 0)
    .orderBy('username')
    .execute();
  return members.map((member) => ({ ...member, name: member.name || member.username }));
}

export function reportRoutes(
  api: Api,
  { database, live, mailer, config: { publicUrl } }: ReportDependencies,
): void {
  const limitMail = usageLimit();

  api.get(
    PATH,
    {
      schema: {
        summary: 'The standing, new, worsened, repaired, silent and shelved machines of a period, by area',
        querystring: reportPeriodSchema,
        response: { 200: reportSchema },
      },
    },
    (request) =>
      database.snapshot((queries) =>
        readReport(queries, membershipOf(request).companyId, request.query, live),
      ),
  );

  api.get(
    `${PATH}/recipients`,
    {
      config,
      schema: {
        summary: 'The members who can be mailed a report',
        response: { 200: reportRecipientsSchema },
      },
    },
    async (request) => ({
      can_mail: mailer.isSet,
      recipients: await recipientsOf(database.read, membershipOf(request).companyId),
    }),
  );

  api.post(
    `${PATH}/mail`,
    {
      config,
      schema: {
        summary: 'Mail a report to members, each in their own language',
        body: reportMailingSchema,
        response: { 200: reportMailedSchema },
      },
    },
    async (request, reply) => {
      if (!mailer.isSet) throw new ApiError(409, 'conflict', msg('server-errors:reports.noMailServer'));
      const { companyId, key } = membershipOf(request);
      const { from, to, recipients } = request.body;
      const chosen = (await recipientsOf(database.read, companyId)).filter(({ uuid }) =>
        recipients.includes(uuid),
      );
      if (chosen.length < new Set(recipients).size)
        throw invalidField('recipients', msg('server-errors:reports.noRecipient'));
      await limitMail(reply, callerOf(request).name);

      const report = await database.snapshot((queries) => readReport(queries, companyId, { from, to }, live));
      const link = `${publicUrl}/app/company/${encodeURIComponent(key)}/report?from=${from}&to=${to}`;
      const wasSent = await Promise.all(
        chosen.map(({ email, language }) => {
          const posting = mailer.send(email, language, writeReport(report, language, link));
          return withRequestTimeout(
            posting.then(
              () => true,
              () => false,
            ),
            false,
          );
        }),
      );
      const failed = chosen.filter((_, index) => !wasSent[index]).map(({ name }) => name);
      return { sent: chosen.length - failed.length, failed };
    },
  );
}
