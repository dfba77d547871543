import { describe, expect, it } from 'vitest';
import { plan } from './timeline.fixture.ts';

describe('planning a run', () => {
  it.each([
    [{ size: '0' }, '--size must be a whole number from 1 to 50000.'],
    [{ size: '2.5' }, '--size must be a whole number'],
    [{ seed: '' }, '--seed must be a whole number'],
    [{ interval: '1s' }, '--interval must be a whole number from 10 to 86400000.'],
    [{ speed: '0', duration: '-1' }, /^--speed must be .*\. --duration must be .*\.$/],
    [{ scenario: 'fire' }, '--scenario must be one of healthy, shifts, bearing-wear,'],
    [{ profile: 'radio' }, '--profile must be wired or wireless.'],
    [{ company: 'My Plant' }, '--company must be 1 to 40 lower-case letters'],
    [{ prefix: 'a/' }, '--prefix makes a code that is not allowed. Must not hold /'],
    [{ prefix: 'x'.repeat(60) }, '--prefix makes a code that is not allowed. Must be at most 64'],
    [{ sensor: 'P101-DE' }, '--sensor aims a fault, and healthy has none.'],
    [
      { scenario: 'stopped', sensor: 'P9', prefix: 'B-' },
      'no sensor "P9". Choose one such as B-P101-DE, B-P101-NDE,',
    ],
    [{ broker: 'broker.invalid:1883' }, 'The broker must be a URL such as'],
    [{ broker: 'http://broker.invalid' }, 'The broker must be a URL such as'],
    [{ password: 'secret' }, 'A password needs a user name.'],
  ])('says what is wrong with %o', (flags, message) => {
    expect(() => plan(flags)).toThrow(message);
  });

  it('aims a fault at the first sensor unless told otherwise', () => {
    expect(plan({ scenario: 'imbalance' }).target.code).toBe('P101-DE');
    expect(plan({ scenario: 'imbalance', sensor: 'F103-NDE' }).target.code).toBe('F103-NDE');
  });

  it('takes credentials out of the URL, so that it can be printed', () => {
    expect(plan({ broker: 'mqtts://gate:p%40ss%3A1@broker.invalid:8883' }).address).toEqual({
      url: 'mqtts://broker.invalid:8883',
      username: 'gate',
      password: 'p@ss:1',
    });
    expect(plan({ broker: 'mqtt://gate:100%@broker.invalid' }).address.password).toBe('100%');
  });

  it('prefers credentials that are given apart from the URL', () => {
    const { address } = plan({ broker: 'mqtt://a:b@broker.invalid', username: 'c', password: 'd' });
    expect(address).toMatchObject({ username: 'c', password: 'd' });
  });

  it.each(['mqtt://gate:12/secret@broker.invalid', 'mqtt://gate:secret@'])(
    'does not repeat the bad URL %s',
    (broker) => {
      expect(() => plan({ broker })).toThrow(/^The broker must be a URL(?!.*secret)/);
    },
  );
});
