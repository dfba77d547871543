import { BlockList, isIP } from 'node:net';
import ipaddr from 'ipaddr.js';

/** Returns whether a webhook may connect to this IP address. */
export type AddressGuard = (address: string) => boolean;

/** Only this range of IPv6 is routed on the internet. ipaddr.js calls the unassigned ranges outside it unicast too. */
const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');

const familyOf = (address: string): 'ipv4' | 'ipv6' => (isIP(address) === 6 ? 'ipv6' : 'ipv4');

function isPublic(address: string): boolean {
  if (!ipaddr.isValid(address)) return false;
  const parsed = ipaddr.parse(address);
  return parsed.range() === 'unicast' && (parsed.kind() === 'ipv4' || parsed.match(GLOBAL_IPV6));
}

/** Admits public addresses, and those in the networks that the operator allows. */
export function addressGuard(allowedNetworks: readonly string[]): AddressGuard {
  const allowed = new BlockList();
  for (const network of allowedNetworks) {
    const [address = '', bits] = network.split('/');
    if (bits === undefined) allowed.addAddress(address, familyOf(address));
    else allowed.addSubnet(address, Number(bits), familyOf(address));
  }
  return (address) => isIP(address) !== 0 && (isPublic(address) || allowed.check(address, familyOf(address)));
}

/** Returns the URL's host if that is an IP address. The URL parser has already normalised octal and hex forms. */
export function addressIn({ hostname }: URL): string | null {
  const host = hostname.replace(/^\[|\]$/g, '');
  return isIP(host) ? host : null;
}
