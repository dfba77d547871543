import { needs, startMosquitto } from '@thrum/testing';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it, vi } from 'vitest';
import { simulateCommand } from './simulate-command.ts';

const simulate = (...flags) => simulateCommand().parseAsync(flags, { from: 'user' });

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

describe('thrum simulate', () => {
  it('keeps passwords from the environment out of its help', () => {
    vi.stubEnv('THRUM_MQTT_URL', 'mqtt://gate:hush@broker.invalid');
    vi.stubEnv('THRUM_SIMULATOR_PASSWORD', 'hush');
    const help = simulateCommand().helpInformation();
    expect(help).toContain('bearing-wear');
    expect(help).not.toContain('hush');
  });
});

describe.runIf(needs('mosquitto', 'mosquitto_passwd'))('thrum simulate on Mosquitto', () => {
  let broker;
  let printed;

  beforeAll(async () => {
    broker = await startMosquitto({ companies: ['plant', 'north'] });
  });
  afterAll(() => broker.stop());

  beforeEach(() => {
    printed = [];
    vi.spyOn(console, 'log').mockImplementation((text) => printed.push(...text.split('\n')));
    for (const name of ['MQTT_URL', 'COMPANY_KEY', 'SIMULATOR_USERNAME', 'SIMULATOR_PASSWORD']) {
      vi.stubEnv(`THRUM_${name}`, '');
    }
    vi.stubEnv('THRUM_MQTT_PORT', String(broker.port));
  });

  it('says what it publishes and what the broker took, with no password', async () => {
    await simulate(
      '--broker',
      broker.gatewayUrl(),
      '--scenario',
      'imbalance',
      '--prefix',
      'B-',
      '--duration',
      '1',
    );
    expect(printed).toEqual([
      `Publishing 12 sensors on 2 gateways every 1 s to mqtt://127.0.0.1:${broker.port} for company plant.`,
      'Scenario: imbalance at B-P101-DE. Press Ctrl+C to stop.',
      'Stopped. The broker acknowledged 16 messages.',
    ]);
  });

  it('takes port, credentials and company from the environment', async () => {
    const { username, password } = new URL(broker.gatewayUrl('north'));
    vi.stubEnv('THRUM_SIMULATOR_USERNAME', username);
    vi.stubEnv('THRUM_SIMULATOR_PASSWORD', password);
    vi.stubEnv('THRUM_COMPANY_KEY', 'north');
    await simulate('--size', '1', '--duration', '0.1');
    expect(printed[0]).toBe(
      `Publishing 1 sensor on 1 gateway every 1 s to mqtt://127.0.0.1:${broker.port} for company north.`,
    );
  });

  it('prefers a flag to the environment', async () => {
    vi.stubEnv('THRUM_MQTT_URL', broker.gatewayUrl());
    vi.stubEnv('THRUM_COMPANY_KEY', 'north');
    await simulate('--company', 'plant', '--duration', '0.1');
    expect(printed[0]).toContain('for company plant.');
  });

  it.each(['SIGINT', 'SIGTERM'])('stops cleanly on %s', async (signal) => {
    const others = process.listeners(signal);
    const running = simulate('--broker', broker.gatewayUrl());
    await expect.poll(() => printed.length).toBe(2);
    process.listeners(signal).find((listener) => !others.includes(listener))(signal);
    await running;
    expect(printed[2]).toMatch(/^Stopped\. The broker acknowledged \d+ messages\.$/);
    expect(process.listeners(signal)).toEqual(others);
  });

  it.each([
    [['--size', 'many'], /^--size must be a whole number from 1 to 50000\.$/],
    [[], /^The broker at \S+ refused the sign-in\. Give .*--password\.$/],
  ])('fails with one line for %j', async (flags, line) => {
    await expect(simulate(...flags)).rejects.toThrow(line);
    expect(printed).toEqual([]);
  });
});
