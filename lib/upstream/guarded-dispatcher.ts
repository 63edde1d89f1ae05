import type { LookupAddress } from 'node:dns';
import { lookup } from 'node:dns/promises';
import { isIP, type LookupFunction } from 'node:net';
import { Agent, buildConnector } from 'undici';
import { Fault } from '@/lib/policy/fault';
import { type AddressRefusal, addressRefusal, bareHost } from './address-policy';

type Resolver = (hostname: string) => Promise<LookupAddress[]>;

const wording: Record<AddressRefusal, string> = {
  'link-local-or-metadata': 'is a link-local or cloud metadata address, which Gatehouse never connects to',
  private: 'is a private address that no owner typed, so Gatehouse does not connect to it',
};

function refuse(hostname: string, addresses: string[], ownHost: string | undefined): Fault | undefined {
  const refusal = addresses.map((address) => addressRefusal({ address, hostname, ownHost })).find(Boolean);
  return refusal && new Fault('forbidden', `The host ${hostname} ${wording[refusal]}.`);
}

/** The socket gets the very addresses that were judged, so a second DNS answer cannot swap them. */
export function guardedLookup(
  ownHost: string | undefined,
  resolve: Resolver = (hostname) => lookup(hostname, { all: true }),
): LookupFunction {
  return (hostname, _options, callback) => {
    resolve(hostname).then(
      (found) => {
        const addresses = found.map(({ address }) => address);
        const fault = refuse(hostname, addresses, ownHost);
        callback(fault ?? null, fault ? [] : found);
      },
      (error) => callback(error, []),
    );
  };
}

/** An undici dispatcher that applies the address policy to every socket it opens. It follows no redirect. */
export function guardedDispatcher({ ownHost, ...options }: { ownHost?: string } & Agent.Options = {}): Agent {
  // HTTP/1.1 only: on a shared HTTP/2 session one fault would cost every call, and undici may send a request again.
  const connect = buildConnector({ lookup: guardedLookup(ownHost), autoSelectFamily: true, allowH2: false });
  return new Agent({
    ...options,
    allowH2: false,
    connect(target, callback) {
      // Node looks up names only; a literal address goes straight to the socket.
      const host = bareHost(target.hostname);
      const fault = isIP(host) ? refuse(host, [host], ownHost) : undefined;
      if (fault) queueMicrotask(() => callback(fault, null));
      else connect(target, callback);
    },
  });
}
