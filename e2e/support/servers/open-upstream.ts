import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import pino from 'pino';
import { onTestFinished } from 'vitest';
import { defaultConnectionLimits } from '@/lib/policy/limits';
import { openUpstream } from '@/lib/upstream/upstream';
import { scriptedServer } from './scripted-server';

/** A scripted server that ends with the test. */
export async function serverForTest(...args: Parameters<typeof scriptedServer>) {
  const server = await scriptedServer(...args);
  onTestFinished(server.close);
  return server;
}

/** A plain HTTP server on loopback that ends with the test. Gives its origin. */
export async function httpServerForTest(handle: RequestListener) {
  const server = createServer(handle).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

/** An upstream, and a record of all that it reported. */
export function watchedUpstream(transport, { limits = {}, on = {}, ...options } = {}) {
  const seen = { states: [], lists: [], eras: [] };
  const upstream = openUpstream({
    transport,
    limits: { ...defaultConnectionLimits, ...limits },
    log: pino({ level: 'silent' }),
    on: {
      state: (state) => seen.states.push(state),
      tools: async (tools) => void seen.lists.push(tools),
      era: (era) => seen.eras.push(era),
      ...on,
    },
    ...options,
  });
  const call = (name, args = {}, fields = {}) =>
    upstream.call({
      remoteName: name,
      arguments: args,
      definition: { name, inputSchema: { type: 'object' } },
      stillAllowed: () => true,
      ...fields,
    });
  return { upstream, call, seen, names: () => seen.lists.at(-1)?.map((tool) => tool.name) };
}

export function upstreamForTest(...args: Parameters<typeof watchedUpstream>) {
  const watched = watchedUpstream(...args);
  onTestFinished(watched.upstream.close);
  return watched;
}

export const textOf = (dispatch) => dispatch.result?.content[0].text ?? dispatch;

/** For `expect.poll`: long enough for a process to start on a busy machine. */
export const patiently = { timeout: 30_000, interval: 20 };
