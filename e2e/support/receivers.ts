import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';

/** A webhook receiver on loopback. `statuses` says how a path answers; 0 is never, and 200 is the default. */
export async function httpReceiver() {
  const requests = [];
  const statuses = new Map<string, number>();
  const server = createServer(async (request, response) => {
    requests.push({ path: request.url, headers: request.headers, body: await text(request) });
    const status = statuses.get(request.url) ?? 200;
    if (status) response.writeHead(status, { location: '/elsewhere' }).end();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    statuses,
    url: (path: string) => `http://127.0.0.1:${server.address().port}${path}`,
    at: (path: string) => requests.filter((request) => request.path === path),
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

/** A mail server on loopback that offers no TLS and knows one account. */
export async function mailReceiver() {
  const mails: { to: string[]; raw: string }[] = [];
  const account = { user: 'gatehouse', password: ['made', 'up', 'mail', 'password'].join('-') };
  const server = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 100,
    onAuth: ({ username, password }, _session, done) =>
      username === account.user && password === account.password
        ? done(null, { user: username })
        : done(new Error('No')),
    async onData(stream, { envelope }, done) {
      mails.push({ to: envelope.rcptTo.map(({ address }) => address), raw: await text(stream) });
      done();
    },
  });
  server.on('error', () => {});
  const listener = server.listen(0, '127.0.0.1');
  await once(listener, 'listening');
  const { port } = listener.address();
  return {
    mails,
    destination: { type: 'email', host: '127.0.0.1', port, security: 'none', from: 'gatehouse@shop.test', ...account },
    close: () => new Promise((resolve) => server.close(resolve)),
  };
}
