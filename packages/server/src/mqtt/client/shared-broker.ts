import { covers } from '@thrum/protocol';
import type { Database } from '../../platform/database/database.ts';
import type { Log } from '../../platform/log.ts';
import type { Broker, Intake } from '../../decode/message.ts';
import { RetryingJob } from '../retrying-job.ts';
import { cannotStartOn } from './connection-problems.ts';
import { sessionMemory } from './session-store.ts';
import type { BrokerAddress } from './connection.ts';
import { readMappedFilters } from './mapped-filters.ts';
import { BrokerClient } from './broker-client.ts';

interface SharedParts {
  address: BrokerAddress;
  clientId: string;
  database: Database;
  intake: Intake;
  log: Log;
}

/**
 * The installation's outside broker, on which every company publishes. Thrum does not start without it.
 * Sparkplug's session opens at the first `sync`.
 */
export async function connectSharedBroker({ database, ...parts }: SharedParts): Promise<Broker> {
  const { address, clientId, log } = parts;
  const broker = new BrokerClient({ ...parts, origin: {}, memory: sessionMemory(database, clientId) });
  let filters = (await readMappedFilters(database.read))(null);
  const error = await broker.start(filters.filter(({ isSparkplug }) => !isSparkplug));
  if (!broker.isSubscribed()) {
    const unsubscribed =
      broker.refusedFilters.length > 0 ? 'it refuses the subscription to thrum/#' : 'the connection closed';
    const reason = error ?? broker.lastFailure?.error ?? unsubscribed;
    await broker.stop();
    throw cannotStartOn(address.url, reason);
  }

  let following: Promise<void> | undefined;
  const job = new RetryingJob(
    async () => {
      filters = (await readMappedFilters(database.read))(null);
      following = broker.follow(filters);
    },
    (failure) => log.warn({ err: failure }, 'Could not read the mappings'),
  );
  return {
    isSubscribed: () => broker.isSubscribed(),
    isUnanswered: () => broker.isUnanswered,
    sync: () => job.run().then(() => following),
    send(to, topic, payload) {
      // A mapping outlives its grant, and its topics may be another company's by now.
      if (filters.some((filter) => filter.companyKey === to.companyKey && covers(filter.topic, topic)))
        broker.send(topic, payload);
    },
    close: () => job.stop().then(() => broker.stop()),
  };
}
