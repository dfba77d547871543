import { z } from 'zod';
import { newSecret } from '../../platform/index.ts';
import { Connection, type BrokerAddress } from '../client/connection.ts';

const REQUEST_TOPIC = '$CONTROL/dynamic-security/v1';
const RESPONSE_TOPIC = `${REQUEST_TOPIC}/response`;
const RESPONSE_TIMEOUT_MS = 4000;

const answerSchema = z.object({
  responses: z.array(
    z.object({
      command: z.string(),
      correlationData: z.string().optional(),
      error: z.string().optional(),
      data: z.unknown().optional(),
    }),
  ),
});
type Responses = z.infer<typeof answerSchema>['responses'];

export type SecurityCommand = { command: string } & Record<string, unknown>;

function parseResponses(payload: Buffer): Responses {
  try {
    return answerSchema.parse(JSON.parse(payload.toString())).responses;
  } catch {
    return [];
  }
}

/** Talks to Mosquitto's dynamic-security plugin, on a connection of its own, which no backlog of readings can delay. */
export class DynamicSecurity {
  readonly connection: Connection;
  readonly #waiting = new Map<string | undefined, (answer: Responses | Error) => void>();

  constructor(address: BrokerAddress, onUp: () => void) {
    this.connection = new Connection({
      address,
      session: { clientId: `thrum-${newSecret(8)}`, clean: true },
      onClient: (client) => {
        client.on('message', (_topic, payload) => {
          const responses = parseResponses(payload);
          this.#waiting.get(responses[0]?.correlationData)?.(responses);
        });
        client.once('close', () => {
          for (const settle of this.#waiting.values()) settle(new Error('the connection closed'));
        });
      },
      onUp(client) {
        client.subscribe(RESPONSE_TOPIC, () => undefined);
        onUp();
      },
    });
  }

  /** Returns each command's data. Throws if any command fails. */
  async execute(commands: SecurityCommand[]): Promise<unknown[]> {
    const { client } = this.connection;
    if (!client) throw new Error('the broker is away');
    const correlationData = newSecret(8);
    const answer = await new Promise<Responses | Error>((resolve) => {
      const timer = setTimeout(() => settle(new Error('the plugin does not answer')), RESPONSE_TIMEOUT_MS);
      const settle = (outcome: Responses | Error): void => {
        clearTimeout(timer);
        this.#waiting.delete(correlationData);
        resolve(outcome);
      };
      this.#waiting.set(correlationData, settle);
      const request = JSON.stringify({ commands: commands.map((one) => ({ ...one, correlationData })) });
      client.publish(REQUEST_TOPIC, request, { qos: 1 }, (error) => error && settle(error));
    });
    if (answer instanceof Error) throw answer;
    const failed = answer.find(({ error }) => error);
    if (failed) throw new Error(`${failed.command}: ${failed.error}`);
    return answer.map(({ data }) => data);
  }
}
