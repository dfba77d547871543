import { COMPANY_KEY_PATTERN, type Translatable } from '@thrum/domain';
import { TOPIC_ROOT } from '@thrum/protocol';
import { Aedes, type Client, type PublishPacket } from 'aedes';
import { inEnglish } from '../../platform/translate.ts';
import type { Grant } from '../credentials.ts';
import { MAX_PAYLOAD_BYTES } from '../../decode/limits.ts';
import type { GatewayConnection } from './gateway-connection.ts';
import { REFUSALS } from '../refusals.ts';
import { RetainedBudget } from './retained-budget.ts';

/** Aedes reads nothing more from a publisher until its subscribers have taken the message. */
const SUBSCRIBER_PATIENCE_MS = 1000;

interface Sessions {
  /** Fails unless the client has sent this QoS 2 packet and not yet released it. */
  incomingGetPacket(client: Client, packet: PublishPacket): Promise<unknown>;
}

/** Why a credential may not publish to this topic, or null if it may. */
function refusalOf(topic: string, grant: Grant): Translatable | null {
  const [root, company, gateway] = topic.split('/');
  if (topic.startsWith('$')) return REFUSALS.brokerTopic;
  // What cannot be any company's topic is merely one that nothing reads.
  if (root !== TOPIC_ROOT || !COMPANY_KEY_PATTERN.test(company ?? '')) return null;
  if (company !== grant.companyKey) return REFUSALS.ownCompanyOnly(grant.companyKey);
  return grant.gateway === null || gateway === grant.gateway ? null : REFUSALS.ownGatewayOnly(grant.gateway);
}

/**
 * A broker for one company alone, which is what keeps client ids, subscriptions, wills and retained
 * messages apart. `connectionOf` knows every connection that is handed to it.
 */
export async function createCompanyBroker(
  connectionOf: (client: Client) => GatewayConnection | undefined,
): Promise<Aedes> {
  const retained = new RetainedBudget();
  let hasBeenSubscribedTo = false;

  function store(
    client: Client | null,
    packet: PublishPacket,
    callback: (error?: Error | null) => void,
  ): void {
    const connection = client && connectionOf(client);
    if (!connection) {
      callback(new Error('Not admitted'));
      return;
    }
    const { topic } = packet;
    const payload = typeof packet.payload === 'string' ? Buffer.from(packet.payload) : packet.payload;
    const refusal = refusalOf(topic, connection.grant);
    if (refusal || payload.length > MAX_PAYLOAD_BYTES) packet.retain = false;
    if (packet.retain && !retained.admits(topic, payload.length)) {
      packet.retain = false;
      connection.notice(topic, REFUSALS.tooManyRetained);
    }
    connection.submit(topic, payload, refusal, () =>
      callback(refusal ? new Error(inEnglish(refusal)) : null),
    );
  }

  const broker = await Aedes.createBroker({
    drainTimeout: SUBSCRIBER_PATIENCE_MS,

    // A lasting session would have everything queued, without bound, for a subscriber that has left.
    preConnect(_client, packet, callback) {
      packet.clean = true;
      callback(null, true);
    },

    // Aedes acknowledges as soon as this calls back, so the commit happens inside it.
    authorizePublish(this: { persistence: Sessions }, client, packet, callback) {
      // Its own check for a repeated QoS 2 packet would come too late.
      if (client && packet.qos === 2 && packet.dup) {
        this.persistence.incomingGetPacket(client, packet).then(
          () => callback(),
          () => store(client, packet, callback),
        );
      } else {
        store(client, packet, callback);
      }
    },

    authorizeSubscribe(client, subscription, callback) {
      const connection = connectionOf(client);
      const { topic } = subscription;
      const [root, company = '#'] = topic.split('/');
      const foreign = root === TOPIC_ROOT && !['+', '#', connection?.grant.companyKey].includes(company);
      const allowed = !foreign && !topic.startsWith('$') && connection?.maySubscribe(topic);
      hasBeenSubscribedTo = true;
      callback(null, allowed ? subscription : null);
    },

    // A credential for one gateway hears only the topics that it may publish to.
    authorizeForward(client, packet) {
      const grant = connectionOf(client)?.grant;
      return grant && refusalOf(packet.topic, grant) === null ? packet : null;
    },
  });

  // Most gateways only publish, and to search for subscribers is much of Aedes's work.
  const forward = broker.publish.bind(broker) as (packet: PublishPacket, ...rest: unknown[]) => void;
  broker.publish = (packet: PublishPacket, client: unknown, done?: () => void) => {
    if (!client || !done || packet.retain || hasBeenSubscribedTo) forward(packet, client, done);
    else done();
  };
  return broker.on('unsubscribe', (filters, client) => connectionOf(client)?.unsubscribed(filters));
}
