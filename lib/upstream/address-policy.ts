import ipaddr from 'ipaddr.js';

export type AddressRefusal = 'link-local-or-metadata' | 'private';

/** Cloud metadata services that live outside the link-local ranges. */
const metadataRanges = [
  '100.100.100.200/32',
  '168.63.129.16/32',
  '192.0.0.192/32',
  'fd00:ec2::/32',
  'fd20:ce::254/128',
].map((range) => ipaddr.parseCIDR(range));

/** An IPv6 address that stands for an IPv4 one is judged as that one. */
function unwrap(address: ipaddr.IPv4 | ipaddr.IPv6): ipaddr.IPv4 | ipaddr.IPv6 {
  if (address.kind() === 'ipv4') return address;
  const bytes = address.toByteArray();
  const range = address.range();
  if (range === '6to4') return ipaddr.fromByteArray(bytes.slice(2, 6));
  const compatible = range !== 'loopback' && bytes.slice(0, 12).every((byte) => byte === 0);
  const embedded = compatible || range === 'ipv4Mapped' || range === 'rfc6145' || range === 'rfc6052';
  return embedded ? ipaddr.fromByteArray(bytes.slice(12)) : address;
}

export const bareHost = (hostname: string): string => hostname.replace(/^\[|\]$|\.$/g, '').toLowerCase();

/** All the names of this machine's loopback count as one host. */
function hostIdentity(hostname: string): string {
  const host = bareHost(hostname);
  return ipaddr.isValid(host) && unwrap(ipaddr.parse(host)).range() === 'loopback' ? 'localhost' : host;
}

/**
 * Why Gatehouse will not connect to `address`, which `hostname` resolved to; undefined when it will.
 * `ownHost` is the host that an owner typed: the only one that may be private.
 */
export function addressRefusal(target: {
  address: string;
  hostname: string;
  ownHost: string | undefined;
}): AddressRefusal | undefined {
  const address = unwrap(ipaddr.parse(target.address));
  const isMetadata = metadataRanges.some((range) => range[0].kind() === address.kind() && address.match(range));
  if (isMetadata || address.range() === 'linkLocal') return 'link-local-or-metadata';
  if (address.range() === 'unicast') return undefined;
  const isOwn = target.ownHost !== undefined && hostIdentity(target.ownHost) === hostIdentity(target.hostname);
  return isOwn ? undefined : 'private';
}
