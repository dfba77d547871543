// These tests only classify addresses. None of them opens a connection.
import ipaddr from 'ipaddr.js';
import { expect, test } from 'vitest';
import { addressGuard, addressIn } from './address-guard.ts';

const LOCAL =
  `0.0.0.0 127.0.0.1 127.255.0.9 10.1.2.3 172.16.0.1 172.31.255.255 192.168.1.1 169.254.1.1 100.64.0.1
  224.0.0.1 255.255.255.255 :: ::1 fe80::1 fd00::1 fc00::1 ff02::1 ::ffff:127.0.0.1 ::ffff:a00:1 ::a00:1
  64:ff9b::a00:1 2002:a00:1:: 2001:0:a00:1:: nonsense`.split(/\s+/);

test('only public addresses are admitted by default', () => {
  const admits = addressGuard([]);
  expect(LOCAL.filter(admits)).toEqual([]);
  const open = ['11.0.0.1', '172.15.255.255', '172.32.0.1', '100.128.0.1', '223.255.255.1', '2a00::1'];
  expect(open.filter(admits)).toEqual(open);
});

test('the first and last address of every special-purpose range are refused', () => {
  const ranges = `0.0.0.0/8 10.0.0.0/8 100.64.0.0/10 127.0.0.0/8 169.254.0.0/16 172.16.0.0/12 192.0.0.0/24
    192.0.2.0/24 192.88.99.0/24 192.168.0.0/16 198.18.0.0/15 198.51.100.0/24 203.0.113.0/24 224.0.0.0/3
    2001::/23 2001:db8::/32 2002::/16 3fff::/20 ::/3 4000::/2 8000::/1`.split(/\s+/);
  const ends = ranges.flatMap((range) => {
    const family = range.includes(':') ? ipaddr.IPv6 : ipaddr.IPv4;
    return [family.networkAddressFromCIDR(range), family.broadcastAddressFromCIDR(range)].map(String);
  });
  const disguised = ['::ffff:11.0.0.1', '::11.0.0.1', 'fe80::1%eth-0.1', '0xb.0.0.1', '11.1'];
  expect([...ends, ...disguised].filter(addressGuard([]))).toEqual([]);
});

test("the operator's networks are admitted, and no others", () => {
  expect(LOCAL.filter(addressGuard(['10.1.0.0/16', '192.168.1.1', 'fd00::/8']))).toEqual([
    '10.1.2.3',
    '192.168.1.1',
    'fd00::1',
  ]);
});

test('an address is known however a URL spells it', () => {
  const hosts = ['2130706433', '0x7f.1', '0177.0.0.1', 'plant.example@127.1', '[0:0::1]', 'plant.example'];
  expect(hosts.map((host) => addressIn(new URL(`http://${host}/`)))).toEqual([
    ...Array(4).fill('127.0.0.1'),
    '::1',
    null,
  ]);
});
