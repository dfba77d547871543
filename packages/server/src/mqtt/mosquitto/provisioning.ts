// Keeps Mosquitto's dynamic accounts as the database has them, also after either was restored or lost.
import { z } from 'zod';
import type { Database } from '../../platform/database/database.ts';
import type { Log } from '../../platform/log.ts';
import type { Unseal } from '../../platform/secret-box.ts';
import { reasonOf, StartupError } from '../../platform/startup-error.ts';
import { RetryingJob } from '../retrying-job.ts';
import { DynamicSecurity, type Command } from './dynamic-security.ts';
import type { BrokerAddress } from '../client/connection.ts';
import { readWantedAccounts, type WantedAccounts } from './wanted-accounts.ts';

/** Thrum leaves alone what does not bear this. */
const MARK = 'Kept by Thrum';
const RIGHTS = ['publishClientSend', 'publishClientReceive', 'subscribePattern'];

const marked = z.object({ textname: z.string().optional() });
const listsSchema = z.tuple([
  z.object({ clients: z.array(marked.extend({ username: z.string() })) }),
  z.object({
    roles: z.array(marked.extend({ rolename: z.string(), acls: z.array(z.object({ topic: z.string() })) })),
  }),
]);

/** Only what differs, since Mosquitto disconnects the gateways that a command touches. */
function commandsFor(
  wanted: WantedAccounts,
  [{ clients }, { roles }]: z.infer<typeof listsSchema>,
): Command[] {
  const commands: Command[] = [];
  const heldRoles = new Map(roles.map(({ rolename, acls }) => [rolename, acls.map(({ topic }) => topic)]));
  const usernames = new Set(wanted.accounts.map(({ username }) => username));
  const heldNames = new Set(clients.map(({ username }) => username));

  for (const { username, textname } of clients)
    if (textname === MARK && !usernames.has(username)) commands.push({ command: 'deleteClient', username });
  for (const { rolename, textname } of roles)
    if (textname === MARK && !wanted.roles.has(rolename)) commands.push({ command: 'deleteRole', rolename });

  for (const [rolename, topics] of wanted.roles) {
    const acls = topics.flatMap((topic) => RIGHTS.map((acltype) => ({ acltype, topic, allow: true })));
    const held = heldRoles.get(rolename);
    if (held?.length === acls.length && held.every((topic) => topics.includes(topic))) continue;
    commands.push({ command: held ? 'modifyRole' : 'createRole', rolename, textname: MARK, acls });
  }
  for (const { username, roles: names, credential } of wanted.accounts) {
    if (heldNames.has(username) || credential?.password === null) continue;
    // Tied to one client id, a credential cannot take over anyone else's session.
    const signIn = credential && { password: credential.password, clientid: username };
    const given = names.map((rolename) => ({ rolename }));
    commands.push({ command: 'createClient', username, textname: MARK, roles: given, ...signIn });
  }
  return commands;
}

export interface Provisioning {
  /** Says whether the broker now has what the database had at this call. If not, it catches up later. */
  run(): Promise<boolean>;
  close(): Promise<void>;
}

interface ProvisioningParts {
  address: BrokerAddress;
  database: Database;
  unseal: Unseal;
  log: Log;
}

export async function startProvisioning({
  address,
  database,
  unseal,
  log,
}: ProvisioningParts): Promise<Provisioning> {
  const ownAccount = decodeURIComponent(new URL(address.url).username);
  let failure: unknown;
  let hasStarted = false;
  async function provision(): Promise<void> {
    const lists = ['listClients', 'listRoles'].map((command) => ({ command, verbose: true }));
    const held = listsSchema.parse(await plugin.ask(lists));
    const wanted = await database.snapshot((queries) => readWantedAccounts(queries, unseal, ownAccount));
    const commands = commandsFor(wanted, held);
    if (commands.length > 0) await plugin.ask(commands);
    failure = undefined;
  }
  const job = new RetryingJob(provision, (error) => {
    if (hasStarted && !failure)
      log.warn(`Could not update Mosquitto's accounts (${reasonOf(error)}); trying again`);
    failure = error;
  });
  const plugin = new DynamicSecurity(address, () => void (hasStarted && job.run()));
  const close = async (): Promise<void> => {
    await Promise.all([job.stop(), plugin.link.close()]);
  };

  await plugin.link.open();
  hasStarted = await job.run();
  if (hasStarted) return { run: () => job.run(), close };
  await close();
  throw new StartupError(
    `Cannot use Mosquitto's dynamic-security plugin (${reasonOf(failure)}). Load it and let Thrum's account use $CONTROL/dynamic-security/#, or unset THRUM_MQTT_DYNAMIC_SECURITY.`,
  );
}
