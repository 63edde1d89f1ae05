// The scripted server behind OAuth, with its own authorization server and sign-in page:
// node oauth.mjs <script.json> [--port N]. Codes and refresh tokens work once.
import { createHash, randomUUID } from 'node:crypto';
import { json, text } from 'node:stream/consumers';
import { listen } from './listen.mjs';
import { port, record, script } from './script.mjs';
import { streamable } from './sessions.mjs';

const settings = () => script().oauth ?? {};
const codes = new Map();
const accessTokens = new Map();
const refreshTokens = new Map();

const answer = (res, status, body) =>
  res.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));

const page = `<!doctype html><html lang="en"><title>Sign in to Notes</title><h1>Sign in to Notes</h1>
<form method="post"><button name="decision" value="allow">Allow</button> <button name="decision" value="deny">Deny</button></form>`;

async function decide(req, res, url) {
  const request = Object.fromEntries(url.searchParams);
  const back = new URL(request.redirect_uri);
  back.search = new URLSearchParams({ state: request.state, iss: url.origin });
  if (new URLSearchParams(await text(req)).get('decision') === 'allow') {
    const code = randomUUID();
    codes.set(code, request);
    back.searchParams.set('code', code);
  } else back.searchParams.set('error', 'access_denied');
  res.writeHead(303, { location: back.href }).end();
}

function redeem(form) {
  const isRefresh = form.grant_type === 'refresh_token';
  const [issued, key] = isRefresh ? [refreshTokens, form.refresh_token] : [codes, form.code];
  const grant = issued.get(key);
  issued.delete(key);
  if (isRefresh) return grant?.revocations === settings().revocations ? grant : undefined;
  const challenge = createHash('sha256').update(form.code_verifier).digest('base64url');
  return grant?.code_challenge === challenge && grant.redirect_uri === form.redirect_uri ? grant : undefined;
}

async function token(req, res, url) {
  if (settings().tokenEndpointDown) return res.writeHead(503).end();
  const form = Object.fromEntries(new URLSearchParams(await text(req)));
  const grant = redeem(form);
  if (!grant || form.resource !== `${url.origin}/mcp`) {
    record('refused-grant');
    return answer(res, 400, { error: 'invalid_grant' });
  }
  const tokens = { access_token: randomUUID(), refresh_token: randomUUID(), scope: grant.scope };
  accessTokens.set(tokens.access_token, { ...settings(), scope: grant.scope });
  refreshTokens.set(tokens.refresh_token, { scope: grant.scope, revocations: settings().revocations });
  record(form.grant_type === 'refresh_token' ? 'refresh' : 'sign-in', { accessToken: tokens.access_token });
  answer(res, 200, { ...tokens, token_type: 'Bearer', expires_in: settings().expiresIn ?? 3600 });
}

function mcp(req, res, url) {
  const { expiries, revocations, scope = 'notes' } = settings();
  const held = accessTokens.get(req.headers.authorization?.replace('Bearer ', ''));
  const challenge = `Bearer resource_metadata="${url.origin}/.well-known/oauth-protected-resource/mcp", scope="${scope}"`;
  if (!held || held.expiries !== expiries || held.revocations !== revocations) {
    return res.writeHead(401, { 'www-authenticate': challenge }).end();
  }
  if (held.scope.split(' ').includes(scope)) return streamable(req, res);
  res.writeHead(403, { 'www-authenticate': `${challenge}, error="insufficient_scope"` }).end();
}

const routes = {
  'GET /.well-known/oauth-protected-resource/mcp': (_req, res, { origin }) =>
    answer(res, 200, { resource: `${origin}/mcp`, authorization_servers: [origin] }),
  'GET /.well-known/oauth-authorization-server': (_req, res, { origin }) =>
    answer(res, 200, {
      issuer: origin,
      authorization_endpoint: `${origin}/authorize`,
      token_endpoint: `${origin}/token`,
      registration_endpoint: settings().noRegistration ? undefined : `${origin}/register`,
      response_types_supported: ['code'],
      code_challenge_methods_supported: ['S256'],
      authorization_response_iss_parameter_supported: true,
      ...settings().metadata,
    }),
  'POST /register': async (req, res) => answer(res, 201, { ...(await json(req)), client_id: randomUUID() }),
  'GET /authorize': (_req, res) => res.writeHead(200, { 'content-type': 'text/html' }).end(page),
  'POST /authorize': decide,
  'POST /token': token,
};

listen(port, '/mcp', (req, res) => {
  const url = new URL(req.url, `http://${req.headers.host}`);
  const route = url.pathname === '/mcp' ? mcp : routes[`${req.method} ${url.pathname}`];
  return route ? route(req, res, url) : res.writeHead(404).end();
});
