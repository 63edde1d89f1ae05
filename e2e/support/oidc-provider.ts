import { createHash, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { createSigningKey } from './signing-key';

/** A small OpenID Connect provider on loopback. It signs in whoever `provider.user` names, after one click. */
export async function startOidcProvider() {
  const key = createSigningKey();
  const codes = new Map();
  const server = createServer((req, res) => answer(req, res)).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const issuer = `http://127.0.0.1:${server.address().port}`;
  const provider = {
    settings: { label: 'Acme ID', issuer, clientId: 'gatehouse', clientSecret: randomUUID() },
    user: {},
    /** Signs with a key that it does not publish. */
    forge: false,
    /** Given, the provider's user info, whose address the ID token may then lack. */
    userInfo: undefined,
    close: () => new Promise((done) => server.close(done).closeAllConnections()),
  };

  const idToken = ({ nonce, user }) =>
    (provider.forge ? createSigningKey() : key).sign({ iss: issuer, aud: provider.settings.clientId, nonce, ...user });

  async function answer(req, res) {
    const { pathname, searchParams: query } = new URL(req.url, issuer);
    const json = (body, status = 200) =>
      res.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));

    if (pathname === '/.well-known/openid-configuration') {
      return json({
        issuer,
        authorization_endpoint: `${issuer}/authorize`,
        token_endpoint: `${issuer}/token`,
        userinfo_endpoint: `${issuer}/user`,
        jwks_uri: `${issuer}/keys`,
        id_token_signing_alg_values_supported: ['ES256'],
      });
    }
    if (pathname === '/user') return json(provider.userInfo ?? {});
    if (pathname === '/keys') return json(key.jwks);
    if (pathname === '/authorize' && req.method === 'GET') {
      return res.writeHead(200, { 'content-type': 'text/html' }).end('<form method="post"><button>Sign in at Acme');
    }
    if (pathname === '/authorize') {
      const code = randomUUID();
      codes.set(code, { nonce: query.get('nonce'), challenge: query.get('code_challenge'), user: provider.user });
      const back = new URLSearchParams({ code, state: query.get('state') });
      return res.writeHead(303, { location: `${query.get('redirect_uri')}?${back}` }).end();
    }
    if (pathname !== '/token') return json({}, 404);

    const form = new URLSearchParams(await text(req));
    const grant = codes.get(form.get('code'));
    codes.delete(form.get('code'));
    const proof = createHash('sha256')
      .update(form.get('code_verifier') ?? '')
      .digest('base64url');
    if (form.get('client_secret') !== provider.settings.clientSecret) return json({ error: 'invalid_client' }, 401);
    if (grant?.challenge !== proof) return json({ error: 'invalid_grant' }, 400);
    return json({ access_token: randomUUID(), token_type: 'Bearer', id_token: idToken(grant) });
  }

  return provider;
}
