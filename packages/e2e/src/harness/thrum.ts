import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from '@thrum/testing';
import { runThrum } from './command.ts';
import { connectGateway } from './gateway.ts';
import { EMBEDDED } from './set-ups.ts';
import { signIn } from './sign-in.ts';

export const ADMIN = { username: 'admin', password: 'known-to-the-tests' };

/** The status of a probe, or null while nothing listens. */
export async function probe(url) {
  const response = await fetch(url).catch(() => null);
  await response?.body?.cancel();
  return response?.status ?? null;
}

/** Ports, a data folder and the set-up's services, with Thrum not yet started. `undefined` unsets a setting. */
export async function prepareThrum(setUp = EMBEDDED, overrides = {}) {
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
  const gateways = [];
  let running;
  let adminApi;

  /** Hashing a password is slow by design, so the admin signs in once for as long as that session lasts. */
  async function asAdmin() {
    const isValid = await adminApi?.get('/api/v2/account').catch(() => false);
    return isValid ? adminApi : (adminApi = await signIn(url, ADMIN));
  }

  async function gatewayUrl() {
    if (services.mosquitto) return services.mosquitto.gatewayUrl();
    const api = await asAdmin();
    const { username, password } = await api.post('/api/v2/gateway-credentials', { name: 'Test gateway' });
    const account = `${encodeURIComponent(username)}:${encodeURIComponent(password)}`;
    return `mqtt://${account}@127.0.0.1:${settings.THRUM_MQTT_PORT}`;
  }

  const readiness = () => probe(`${url}/readyz`);

  return {
    url,
    settings,
    services,
    readiness,
    gatewayUrl,
    pid: () => running.pid,
    /** What the latest start has printed. */
    output: () => running.output(),
    signIn: (account) => (account ? signIn(url, account) : asAdmin()),

    /** Waits for output that matches, and gives the pattern's first group. */
    async printed(pattern) {
      await running.until(() => pattern.test(running.output()));
      return pattern.exec(running.output())[1];
    },

    /** Starts Thrum, or starts it again on the same ports and data, and waits until it is ready. */
    async start(command = 'serve') {
      running = runThrum([command], settings, setUp.via);
      await running.until(async () => (await readiness()) === 200);
    },

    /** Ends Thrum alone, and gives its exit code. */
    kill: (signal = 'SIGKILL') => running.stop(signal),
    signal: (signal) => running.signal(signal),

    /** Another node on the same services and the same secret key, not yet started. Its `stop` leaves them running. */
    prepareNode: (more = {}) =>
      prepareThrum(EMBEDDED, { ...serviceSettings, ...overrides, THRUM_DATA_DIR: dataDir, ...more }),

    async connectGateway(options) {
      const gateway = await connectGateway(await gatewayUrl(), options);
      gateways.push(gateway);
      return gateway;
    },

    /** Ends Thrum, its gateways and its services, and removes their data. */
    async stop() {
      await Promise.all(gateways.map((gateway) => gateway.end()));
      await running?.stop('SIGKILL');
      await Promise.all(Object.values(services).map((service) => service.stop()));
      await rm(dataDir, { recursive: true, force: true });
    },
  };
}

/** The built product, ready, as `thrum serve` or another command that serves. */
export async function startThrum(setUp = EMBEDDED, { command = 'serve', settings = {} } = {}) {
  const thrum = await prepareThrum(setUp, settings);
  await thrum.start(command).catch(async (error) => {
    await thrum.stop();
    throw error;
  });
  return thrum;
}
