import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

type State = 'up' | 'stopped' | 'silent';

/** Stands between one instance and its Postgres, to play a server that has stopped or gone silent. */
export async function databaseRelay(databaseUrl: string) {
  const target = new URL(databaseUrl);
  const sockets = new Set<Socket>();
  let state: State = 'up';

  function pass(from: Socket, to: Socket) {
    sockets.add(from);
    from.on('data', (bytes) => state === 'up' && to.write(bytes));
    from.on('error', () => {}).on('close', () => to.destroy());
  }

  const relay = createServer({ noDelay: true }, (client) => {
    if (state === 'stopped') return client.destroy();
    const server = connect({ port: Number(target.port || 5432), host: target.hostname, noDelay: true });
    pass(client, server);
    pass(server, client);
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');

  return {
    databaseUrl: Object.assign(new URL(target), { host: `127.0.0.1:${(relay.address() as AddressInfo).port}` }).href,
    set(next: State) {
      // A connection that has lost bytes is of no further use.
      if (next === 'stopped' || state === 'silent') for (const socket of sockets) socket.destroy();
      state = next;
    },
    close: () => void relay.close(),
  };
}
