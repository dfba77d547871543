import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { SignIn } from '@thrum/protocol';
import { freePort, type Launched, type Service } from '@thrum/testing';
import { runThrum } from './command.ts';
import { connectGateway, type Gateway, type GatewayOptions } from './gateway.ts';
import { EMBEDDED, type Services } from './set-ups.ts';
import { signIn, type Api } from './sign-in.ts';

export const ADMIN = { username: 'admin', password: 'known-to-the-tests' };

export type Settings = NodeJS.ProcessEnv & { THRUM_DATA_DIR: string };

export interface Thrum {
  url: string;
  settings: Settings;
  services: Services;
  readiness: () => Promise<number | null>;
  gatewayUrl: () => Promise<string>;
  pid: () => number;
  /** Returns what Thrum has printed since its latest start. */
  output: () => string;
  /** Waits for output that matches, and returns the pattern's first group. */
  waitForOutput: (pattern: RegExp) => Promise<string | undefined>;
  signIn: (account?: SignIn) => Promise<Api>;
  /** Starts Thrum, or starts it again on the same ports and data, and waits until it is ready. */
  start: (command?: string) => Promise<void>;
  /** Ends Thrum but not its services, and returns its exit code. */
  kill: (signal?: NodeJS.Signals) => Promise<number | null>;
  signal: (signal: NodeJS.Signals) => void;
  /** Prepares another node on the same services and secret key. That node's `stop` leaves the services running. */
  prepareNode: (overrides?: NodeJS.ProcessEnv) => Promise<Thrum>;
  connectGateway: (options?: GatewayOptions) => Promise<Gateway>;
  /** Ends Thrum, its gateways and its services, and removes their data. */
  stop: () => Promise<void>;
}

/** Returns the HTTP status of a probe, or null while nothing listens. */
export async function probe(url: string): Promise<number | null> {
  const response = await fetch(url).catch(() => null);
  await response?.body?.cancel();
  return response?.status ?? null;
}

/** Picks ports and a data folder and starts the services, but not Thrum. An override of `undefined` unsets a setting. */
export async function prepareThrum(setUp = EMBEDDED, overrides: NodeJS.ProcessEnv = {}): Promise<Thrum> {
  const { services, settings: serviceSettings } = await setUp.start();
  const dataDir = await mkdtemp(join(tmpdir(), 'thrum-data-'));
  const settings = {
    THRUM_PORT: String(await freePort()),
    THRUM_MQTT_PORT: String(await freePort()),
    THRUM_DATA_DIR: dataDir,
    THRUM_ADMIN_PASSWORD: ADMIN.password,
    ...serviceSettings,
    ...overrides,
  };
  const url = `http://127.0.0.1:${settings.THRUM_PORT}`;
  const gateways: Gateway[] = [];
  let launched: Launched | undefined;
  let adminApi: Api | undefined;

  function running(): Launched {
    if (!launched) throw new Error('Thrum has not been started');
    return launched;
  }

  /** Hashing a password is slow by design, so the admin signs in once for as long as that session lasts. */
  async function asAdmin(): Promise<Api> {
    const isValid = await adminApi?.get('/api/v2/account').catch(() => false);
    return adminApi && isValid ? adminApi : (adminApi = await signIn(url, ADMIN));
  }

  async function gatewayUrl(): Promise<string> {
    if (services.mosquitto) return services.mosquitto.gatewayUrl();
    const api = await asAdmin();
    const { username, password } = await api.post<SignIn>('/api/v2/gateway-credentials', {
      name: 'Test gateway',
    });
    const account = `${encodeURIComponent(username)}:${encodeURIComponent(password)}`;
    return `mqtt://${account}@127.0.0.1:${settings.THRUM_MQTT_PORT}`;
  }

  const readiness = (): Promise<number | null> => probe(`${url}/readyz`);

  return {
    url,
    settings,
    services,
    readiness,
    gatewayUrl,
    pid: () => running().pid,
    output: () => running().output(),
    signIn: (account) => (account ? signIn(url, account) : asAdmin()),

    async waitForOutput(pattern) {
      await running().until(() => pattern.test(running().output()));
      return pattern.exec(running().output())?.[1];
    },

    async start(command = 'serve') {
      launched = runThrum([command], settings, setUp.wrapper);
      await running().until(async () => (await readiness()) === 200);
    },

    kill: (signal = 'SIGKILL') => running().stop(signal),
    signal: (signal) => running().signal(signal),

    prepareNode: (more = {}) =>
      prepareThrum(EMBEDDED, { ...serviceSettings, ...overrides, THRUM_DATA_DIR: dataDir, ...more }),

    async connectGateway(options) {
      const gateway = await connectGateway(await gatewayUrl(), options);
      gateways.push(gateway);
      return gateway;
    },

    async stop() {
      await Promise.all(gateways.map((gateway) => gateway.end()));
      await launched?.stop('SIGKILL');
      await Promise.all(Object.values(services).map((service: Service) => service.stop()));
      await rm(dataDir, { recursive: true, force: true });
    },
  };
}

/** Starts the built product with `thrum serve`, or another command that serves, and waits until it is ready. */
export async function startThrum(
  setUp = EMBEDDED,
  { command = 'serve', settings = {} } = {},
): Promise<Thrum> {
  const thrum = await prepareThrum(setUp, settings);
  await thrum.start(command).catch(async (error: unknown) => {
    await thrum.stop();
    throw error;
  });
  return thrum;
}
