import { msg } from '@thrum/domain';
import { isSigned, type AuditEntry, type ChannelChange } from '@thrum/protocol';
import { diffFields } from '../accounts/index.ts';
import { checkAreaChoice } from '../plant/index.ts';
import { invalidField, type Queries } from '../platform/index.ts';
import { addressIn, type AddressGuard } from './address-guard.ts';
import type { ChannelSecrets, ChannelSettings } from './channels.ts';
import { PROBLEMS } from './failures.ts';
import { newSigningKey } from './formats.ts';
import { templateProblem } from './template.ts';

const REQUIRED = msg('validation:field.required');

export interface ChannelWithSecrets {
  settings: ChannelSettings;
  secrets: ChannelSecrets;
}

/** Returns whether the URL's text alone shows a private address. Each connection also checks the resolved address. */
function isKnownPrivate(url: URL, admits: AddressGuard): boolean {
  const address = addressIn(url);
  if (address !== null) return !admits(address);
  return /(^|\.)localhost\.?$/.test(url.hostname) && !['127.0.0.1', '::1'].some(admits);
}

/** A change fails with a 400 if it leaves the channel without something that its kind needs. */
export function applyChannelChange(
  before: ChannelWithSecrets,
  change: ChannelChange,
  admits: AddressGuard,
): ChannelWithSecrets {
  const { url, authorization, template, ...shown } = change;
  const settings = { ...before.settings, ...shown };
  const { kind } = settings;
  if (kind === 'email') {
    if (settings.recipients.length === 0) throw invalidField('recipients', REQUIRED);
    return { ...before, settings: { ...settings, recipients: [...new Set(settings.recipients)] } };
  }

  const secrets = {
    url: url ?? before.secrets.url,
    // A new URL clears the header. Otherwise someone could read the header by having it sent to their own address.
    authorization: authorization ?? (url === undefined ? before.secrets.authorization : ''),
    template: template ?? before.secrets.template,
    signingKey: before.secrets.signingKey || (isSigned(kind) ? newSigningKey() : ''),
  };
  if (!secrets.url) throw invalidField('url', REQUIRED);
  if (url !== undefined && isKnownPrivate(new URL(url), admits))
    throw invalidField('url', PROBLEMS.privateAddress);
  if (kind === 'telegram' && !settings.chat_id) throw invalidField('chat_id', REQUIRED);
  const problem =
    kind === 'template' &&
    (secrets.template ? templateProblem(secrets.template, settings.template_type) : REQUIRED);
  if (problem) throw invalidField('template', problem);
  return { settings: { ...settings, host: new URL(secrets.url).host }, secrets };
}

/** Checks the newly chosen areas, and describes the change for the audit log without the values of secrets. */
export async function reviewChange(
  queries: Queries,
  companyId: number,
  before: ChannelWithSecrets,
  after: ChannelWithSecrets,
): Promise<AuditEntry['changes']> {
  const namesOf = await checkAreaChoice(queries, companyId, before.settings.areas, after.settings.areas);
  const readable = ({ settings }: ChannelWithSecrets): object => ({
    ...settings,
    areas: namesOf(settings.areas),
  });
  const changes = diffFields(readable(before), readable(after));
  for (const field of ['url', 'authorization', 'template'] as const) {
    const [from, to] = [before.secrets[field], after.secrets[field]];
    if (from !== to) changes[field] = { from: from ? '•••' : null, to: to ? '•••' : null };
  }
  return changes;
}
