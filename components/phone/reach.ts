import ipaddr from 'ipaddr.js';
import { bareHost } from '@/lib/upstream/address-policy';

/** From where a link to this address opens, as far as its spelling tells. */
export function reachOf(url: string): 'this-machine' | 'network' | 'anywhere' {
  const host = bareHost(new URL(url).hostname);
  if (ipaddr.isValid(host)) {
    const range = ipaddr.process(host).range();
    if (range === 'loopback' || range === 'unspecified') return 'this-machine';
    return range === 'unicast' ? 'anywhere' : 'network';
  }
  if (/(^|\.)localhost$/.test(host)) return 'this-machine';
  return /^[^.]+$|\.(local|lan|internal|home\.arpa|ts\.net)$/.test(host) ? 'network' : 'anywhere';
}
