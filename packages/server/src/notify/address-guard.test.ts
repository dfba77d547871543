// Classification only: nothing here opens a connection.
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
