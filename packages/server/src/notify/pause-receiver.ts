import type { Queries } from '../platform/database/database.ts';
import type { Unseal } from '../platform/secret-box.ts';
import { secretsOf, type ChannelRow } from './channels.ts';

/**
 * Holds back every message to a webhook's address until this time on the running clock, in each of the company's
 * channels that has that address. A time of 0 ends the pause.
 */
export async function pauseReceiver(
  queries: Queries,
  channel: ChannelRow,
  unseal: Unseal,
  until: number,
): Promise<void> {
  const { url } = secretsOf(channel, unseal);
  const channels = await queries
    .selectFrom('channels')
    .selectAll()
    .where('company_id', '=', channel.company_id)
    .execute();
  const ids = channels.filter((one) => secretsOf(one, unseal).url === url).map(({ id }) => id);
  if (ids.length > 0)
    await queries.updateTable('channels').set({ paused_until: until }).where('id', 'in', ids).execute();
}
