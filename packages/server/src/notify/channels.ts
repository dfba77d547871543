import { DEFAULT_ROUTING } from '@thrum/domain';
import type { Channel } from '@thrum/protocol';
import type { Selectable } from 'kysely';
import type { Queries } from '../platform/database/database.ts';
import { deleteCompanyRows } from '../platform/database/delete-rows.ts';
import type { Tables } from '../platform/database/tables.ts';
import type { Unseal } from '../platform/secret-box.ts';

export type ChannelRow = Selectable<Tables['channels']>;

/** All that may be shown and audited. */
export type ChannelSettings = Omit<Channel, 'id' | 'template' | 'has_authorization'>;

/** The template is among them since some services want their key in the body. */
export type ChannelSecrets = Record<'url' | 'authorization' | 'signingKey' | 'template', string>;

export const DEFAULT_SETTINGS: Omit<ChannelSettings, 'name' | 'kind' | 'language'> = {
  ...DEFAULT_ROUTING,
  enabled: true,
  recipients: [],
  host: '',
  chat_id: '',
  template_type: 'json',
  areas: null,
};

export const NO_SECRETS: ChannelSecrets = { url: '', authorization: '', signingKey: '', template: '' };

export const settingsOf = ({ settings }: Pick<ChannelRow, 'settings'>): ChannelSettings =>
  JSON.parse(settings) as ChannelSettings;

/** None if they were sealed with another key, so that the channel can still be seen and mended. */
export function secretsOf({ secrets }: ChannelRow, unseal: Unseal): ChannelSecrets {
  const text = unseal(secrets);
  return text === null ? NO_SECRETS : (JSON.parse(text) as ChannelSecrets);
}

export function channelOf(row: ChannelRow, unseal: Unseal): Channel {
  const { template, authorization } = secretsOf(row, unseal);
  return { id: row.uuid, ...settingsOf(row), template, has_authorization: authorization !== '' };
}

export async function deleteCompanyChannels(queries: Queries, companyId: number): Promise<void> {
  await deleteCompanyRows(queries, ['channels'], companyId);
}
