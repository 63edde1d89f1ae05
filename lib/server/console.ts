import { existsSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { packagePath } from '@/lib/db/package-path';
import { type OutputOf, operations, perform } from '@/lib/operations/perform';
import type { Services } from '@/lib/operations/services';
import { Fault } from '@/lib/policy/fault';
import { shareConsoleRuntime } from './console-runtime';
import { toFault } from './respond';
import type { Settings } from './settings';

export type PageHandler = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

export async function openConsole(settings: Settings): Promise<PageHandler> {
  if (settings.console === 'off') {
    return () => Promise.reject(new Fault('not-found', 'The console is switched off on this instance.'));
  }
  const dev = settings.console === 'dev';
  if (!dev && !existsSync(packagePath('.next/BUILD_ID'))) {
    throw new Fault('unavailable', 'The console has not been built; run `npm run build` in the Gatehouse folder.');
  }
  Object.assign(process.env, { NEXT_TELEMETRY_DISABLED: '1', NODE_ENV: dev ? 'development' : 'production' });
  const { default: next } = await import('next');
  const app = next({ dev, dir: packagePath(), hostname: settings.host, port: settings.port, quiet: !dev });
  // Next.js reports on its config even when told to be quiet, and standard output is for the set-up link.
  const { log } = console;
  console.log = () => {};
  await app.prepare().finally(() => Object.assign(console, { log }));
  const handle = app.getRequestHandler();
  return (request, response) => {
    request.headers['x-gatehouse-path'] = request.url;
    return handle(request, response);
  };
}

export function shareWithConsole(services: Services): void {
  shareConsoleRuntime({
    publicUrl: services.publicUrl,
    signInOptions: () => services.identity.signInOptions(),
    viewer: (headers) => services.identity.principal(headers, 'page'),
    async perform(actor, name, input) {
      try {
        const operation = operations.get(name);
        if (!operation?.route.startsWith('GET ')) throw new Error(`A page may only read, and ${name} is not a read.`);
        return { ok: true, data: (await perform(services, actor, operation, input)) as OutputOf<typeof name> };
      } catch (error) {
        const { code, message } = toFault(error, services.log);
        return { ok: false, error: { code, message } };
      }
    },
  });
}
