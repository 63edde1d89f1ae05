import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import { Fault } from '@/lib/policy/fault';

// OAuth clients that run in a browser call these, and they read no cookie.
const cookieless = /^\/(\.well-known(\/[\w-]+)+|api\/auth\/oauth2\/(token|register|revoke))$/;

/** Refuses what a page on another site could make a browser send: a rebound name, or a foreign origin. */
export function createRequestGuard(publicUrl: string) {
  const { host: publicHost, hostname: publicName, origin: publicOrigin } = new URL(publicUrl);
  let lastGoodHost: string | undefined;

  // An address cannot be rebound, so only names need to be known.
  function isOurs(host: string): boolean {
    const name = URL.parse(`http://${host}`)?.hostname ?? '';
    return name === publicName || name === 'localhost' || isIP(name.replace(/^\[|\]$/g, '')) !== 0;
  }

  return ({ url = '', headers: { host = '', origin } }: IncomingMessage): void => {
    if (host !== lastGoodHost) {
      if (!isOurs(host)) {
        throw new Fault(
          'forbidden',
          'Gatehouse does not answer to this host name. Set GATEHOUSE_URL to the address that people use.',
        );
      }
      lastGoodHost = host;
    }
    const isOwnPage = origin === publicOrigin || (host !== publicHost && origin === `http://${host}`);
    if (origin !== undefined && !isOwnPage && !cookieless.test(url)) {
      throw new Fault('forbidden', 'Gatehouse does not accept requests from pages on other sites.');
    }
  };
}

/** The client's address, trusting only the entries of X-Forwarded-For that our own proxies appended. */
export function clientAddress(request: IncomingMessage, proxyCount: number): string {
  const forwarded =
    proxyCount > 0
      ? String(request.headers['x-forwarded-for'] ?? '')
          .split(',')
          .at(-proxyCount)
          ?.trim()
      : undefined;
  return forwarded || (request.socket.remoteAddress ?? '');
}
