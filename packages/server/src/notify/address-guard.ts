import { BlockList, isIP } from 'node:net';

/** Whether a webhook may connect to this IP address. */
export type AddressGuard = (address: string) => boolean;

const familyOf = (address: string): 'ipv4' | 'ipv6' => (isIP(address) === 6 ? 'ipv6' : 'ipv4');

function listOf(networks: readonly string[]): BlockList {
  const list = new BlockList();
  for (const network of networks) {
    const [address = '', bits] = network.split('/');
    if (bits === undefined) list.addAddress(address, familyOf(address));
    else list.addSubnet(address, Number(bits), familyOf(address));
  }
  return list;
}

/** Loopback, link-local, private, shared, multicast and reserved ranges, and those that tunnel to IPv4. */
const SPECIAL = listOf([
  ...['0.0.0.0/8', '10.0.0.0/8', '100.64.0.0/10', '127.0.0.0/8', '169.254.0.0/16', '172.16.0.0/12'],
  ...['192.0.0.0/24', '192.0.2.0/24', '192.88.99.0/24', '192.168.0.0/16', '198.18.0.0/15'],
  ...['198.51.100.0/24', '203.0.113.0/24', '224.0.0.0/3'],
  ...['2001::/23', '2001:db8::/32', '2002::/16', '3fff::/20'],
]);
/** Any other IPv6 address is local, or an IPv4 address in disguise. */
const GLOBAL_IPV6 = listOf(['2000::/3']);

/** Admits public addresses, and those in the networks that the operator allows. */
export function addressGuard(allowedNetworks: readonly string[]): AddressGuard {
  const allowed = listOf(allowedNetworks);
  return (address) => {
    if (!isIP(address)) return false;
    const family = familyOf(address);
    const isPublic =
      !SPECIAL.check(address, family) && (family === 'ipv4' || GLOBAL_IPV6.check(address, family));
    return isPublic || allowed.check(address, family);
  };
}

/** The address of a URL that has one in place of a name. The parser has already undone octal and the like. */
export function addressIn({ hostname }: URL): string | null {
  const host = hostname.replace(/^\[|\]$/g, '');
  return isIP(host) ? host : null;
}
