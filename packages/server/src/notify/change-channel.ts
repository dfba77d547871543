import { msg } from '@thrum/domain';
import { isSigned, type AuditEntry, type ChannelChange } from '@thrum/protocol';
import { differences } from '../accounts/audit.ts';
import { admitAreas } from '../plant/admit-areas.ts';
import type { Queries } from '../platform/database/database.ts';
import { invalidField } from '../platform/http/api-error.ts';
import { addressIn, type AddressGuard } from './address-guard.ts';
import type { ChannelSecrets, ChannelSettings } from './channels.ts';
import { newSigningKey } from './formats.ts';
import { PROBLEMS } from './problems.ts';
import { templateProblem } from './template.ts';

const REQUIRED = msg('validation:field.required');

export interface WholeChannel {
  settings: ChannelSettings;
  secrets: ChannelSecrets;
}

/** An early word on what is plain from the text. Every connection is checked again, by what its name resolves to. */
function isPlainlyBarred(url: URL, admits: AddressGuard): boolean {
  const address = addressIn(url);
  if (address !== null) return !admits(address);
  return /(^|\.)localhost\.?$/.test(url.hostname) && !['127.0.0.1', '::1'].some(admits);
}

/** The channel after a change, or a 400 if its kind cannot work with that. */
export function changed(before: WholeChannel, change: ChannelChange, admits: AddressGuard): WholeChannel {
  const { url, authorization, template, ...shown } = change;
  const settings = { ...before.settings, ...shown };
  const { kind } = settings;
  if (kind === 'email') {
    if (settings.recipients.length === 0) throw invalidField('recipients', REQUIRED);
    return { ...before, settings: { ...settings, recipients: [...new Set(settings.recipients)] } };
  }

  const secrets = {
    url: url ?? before.secrets.url,
    // Kept across a new address, it could be read by sending it there.
    authorization: authorization ?? (url === undefined ? before.secrets.authorization : ''),
    template: template ?? before.secrets.template,
    signingKey: before.secrets.signingKey || (isSigned(kind) ? newSigningKey() : ''),
  };
  if (!secrets.url) throw invalidField('url', REQUIRED);
  if (url !== undefined && isPlainlyBarred(new URL(url), admits))
    throw invalidField('url', PROBLEMS.privateAddress);
  if (kind === 'telegram' && !settings.chat_id) throw invalidField('chat_id', REQUIRED);
  const problem =
    kind === 'template' &&
    (secrets.template ? templateProblem(secrets.template, settings.template_type) : REQUIRED);
  if (problem) throw invalidField('template', problem);
  return { settings: { ...settings, host: new URL(secrets.url).host }, secrets };
}

/** Checks the areas that are new, and words the change for the audit log. Of a secret it says only that it changed. */
export async function reviewChange(
  queries: Queries,
  companyId: number,
  before: WholeChannel,
  after: WholeChannel,
): Promise<AuditEntry['changes']> {
  const namesOf = await admitAreas(queries, companyId, before.settings.areas, after.settings.areas);
  const readable = ({ settings }: WholeChannel): object => ({
    ...settings,
    areas: namesOf(settings.areas),
  });
  const changes = differences(readable(before), readable(after));
  for (const field of ['url', 'authorization', 'template'] as const) {
    const [from, to] = [before.secrets[field], after.secrets[field]];
    if (from !== to) changes[field] = { from: from ? '•••' : null, to: to ? '•••' : null };
  }
  return changes;
}
