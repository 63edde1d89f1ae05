import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import { setFlagsFromString } from 'node:v8';
import { pino } from 'pino';
import { Fault } from '@/lib/policy/fault';
import { escapeControls } from '@/lib/policy/text';
import { openConsole, shareWithConsole } from './console';
import { openServices } from './open-services';
import { sendFault } from './respond';
import { createRoutes } from './routes';
import type { Settings } from './settings';

const notReady =
  (state: string): RequestListener =>
  (_, response) => {
    response.setHeader('retry-after', '2');
    sendFault(response, new Fault('unavailable', `Gatehouse is ${state}. Nothing was run; try again in a moment.`));
  };

/** Serves until SIGINT or SIGTERM, then lets running calls finish and closes everything. */
export async function serve(settings: Settings): Promise<void> {
  // On a machine with memory to spare, V8 lets garbage grow to four times the live heap.
  setFlagsFromString('--heap-growing-percent=40');
  // V8 can come to take some of a call's objects for long-lived, and they then keep the whole call in memory.
  setFlagsFromString('--no-allocation-site-pretenuring');
  // Only these fields of an error are logged: drivers attach queries, URLs and headers to the rest.
  const err = (error: Error & { code?: unknown }) => ({
    type: error?.name,
    code: error?.code,
    stack: error?.stack ?? String(error),
  });
  const log = pino(
    { level: settings.logLevel, base: undefined, serializers: { err }, hooks: { streamWrite: escapeControls } },
    process.stderr,
  );
  // Nobody may be reading any more. Unhandled, that error would be reported on the same closed pipe, for ever.
  for (const output of [process.stdout, process.stderr]) output.on('error', () => {});
  process.on('unhandledRejection', (error) => log.error({ err: error }, 'a background task failed'));
  const stopAsked = new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, resolve);
  });

  let handle = notReady('starting');
  // Idle connections outlive those of common proxies and clients, so it is never we who close one mid-request.
  const server = createServer({ keepAliveTimeout: 125_000 }, (request, response) => handle(request, response));
  await listen(server, settings);

  const parts: { close(): unknown }[] = [];
  try {
    const opening = openServices(settings, log, (part) => {
      parts.unshift(part);
      return part;
    });
    const loading = openConsole(settings);
    await Promise.allSettled([opening, loading]);
    const services = await opening;
    shareWithConsole(services);
    handle = createRoutes(services, settings, await loading);

    const setupLink = await services.identity.setupLink();
    const firstStep = setupLink ? `\nCreate the owner account with this one-time link:\n\n  ${setupLink}\n` : '';
    console.log(`Gatehouse is running at ${settings.publicUrl}${firstStep}`);
    await stopAsked;
    log.info('stopping');
  } finally {
    handle = notReady('stopping');
    server.close();
    for (const part of parts)
      await Promise.resolve()
        .then(() => part.close())
        .catch((error) => log.error({ err: error }, 'a part did not close cleanly'));
    server.closeAllConnections();
  }
}

async function listen(server: Server, { port, host }: Settings): Promise<void> {
  try {
    await once(server.listen({ port, host, backlog: 2048 }), 'listening');
  } catch (error) {
    const causes: Record<string, string> = {
      EADDRINUSE: `Port ${port} is already in use; stop what is using it, or set PORT to another.`,
      EACCES: `This user may not listen on port ${port}; set PORT to 1024 or higher.`,
    };
    const { code = '' } = error as NodeJS.ErrnoException;
    throw new Fault(
      'unavailable',
      causes[code] ?? `Gatehouse cannot listen on ${host} (${code}); check GATEHOUSE_HOST.`,
    );
  }
}
