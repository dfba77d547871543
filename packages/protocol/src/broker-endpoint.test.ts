import { expect, it } from 'vitest';
import { brokerEndpoint } from './broker-endpoint.ts';

it('leaves the port and the account to mqtt.js and the caller when the URL has none', () => {
  expect(brokerEndpoint('MQTT://broker')).toStrictEqual({
    protocol: 'mqtt',
    host: 'broker',
    path: '',
    query: {},
  });
});

it.each([
  [
    'mqtts://a%40b:p%3A%2F%23@broker:8883',
    { protocol: 'mqtts', port: 8883, username: 'a@b', password: 'p:/#' },
  ],
  ['mqtt://:secret@broker', { username: '', password: 'secret' }],
  ['mqtt://[::1]:1884', { host: '::1', port: 1884 }],
  ['mqtt://mühle.example', { host: 'mühle.example' }],
  ['wss://broker/mqtt?token=a%2Bb', { protocol: 'wss', path: '/mqtt?token=a%2Bb', query: { token: 'a+b' } }],
])('parses %s', (url, parts) => {
  expect(brokerEndpoint(url)).toMatchObject(parts);
});
