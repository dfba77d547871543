import { TOPIC_ROOT } from '@thrum/protocol';
import { Aedes, type Client } from 'aedes';
import type { Grant } from './credentials.ts';
import type { Intake, Message } from './message.ts';

/** Why a credential may not publish to this topic, or null if it may. */
function refusalOf(topic: string, grant: Grant): string | null {
  const [root, company, gateway] = topic.split('/');
  if (topic.startsWith('$')) return 'Topics that start with $ belong to the broker.';
  if (root !== TOPIC_ROOT) return null;
  if (company !== grant.companyKey) return `This credential publishes only under thrum/${grant.companyKey}/.`;
  if (grant.gateway === null || gateway === grant.gateway) return null;
  return `This credential publishes only as the gateway ${grant.gateway}.`;
}

/**
 * A broker for one company alone, which is what keeps client ids, subscriptions, wills and retained
 * messages apart. `grantOf` knows every connection that is handed to it.
 */
export function createCompanyBroker(
  intake: Intake,
  grantOf: (client: Client) => Grant | undefined,
): Promise<Aedes> {
  return Aedes.createBroker({
    // Aedes acknowledges as soon as this calls back, so the commit happens inside it.
    authorizePublish(client, { topic, payload }, callback) {
      const grant = client && grantOf(client);
      if (!grant) {
        callback(new Error('Not admitted'));
        return;
      }
      const refusal = refusalOf(topic, grant);
      const message: Message = {
        topic,
        payload: typeof payload === 'string' ? Buffer.from(payload) : payload,
        arrival: Date.now(),
        retained: false,
        companyKey: grant.companyKey,
      };
      if (refusal) message.refusal = refusal;
      intake.submit(message, () => callback(refusal ? new Error(refusal) : null));
    },

    authorizeSubscribe(client, subscription, callback) {
      const grant = grantOf(client);
      const [root, company = '#'] = subscription.topic.split('/');
      const foreign = root === TOPIC_ROOT && !['+', '#', grant?.companyKey].includes(company);
      callback(null, foreign || subscription.topic.startsWith('$') ? null : subscription);
    },

    // A credential for one gateway hears only the topics that it may publish to.
    authorizeForward(client, packet) {
      const grant = grantOf(client);
      return grant && refusalOf(packet.topic, grant) === null ? packet : null;
    },
  });
}
