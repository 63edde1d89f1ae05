import type { IncomingMessage, ServerResponse } from 'node:http';
import { addRoute, createRouter, findRoute } from 'rou3';
import { readJson } from '@/lib/gateway/read-json';
import type { Operation } from '@/lib/operations/define';
import { operations, perform, requirePermission } from '@/lib/operations/perform';
import type { Services } from '@/lib/operations/services';
import { Fault } from '@/lib/policy/fault';
import { isJsonObject } from '@/lib/policy/json';
import { limits } from '@/lib/policy/limits';
import { sendAnswer } from './respond';

// Each operation has two doors: its REST route, and its name for the console.
const router = createRouter<Operation>();
for (const [name, operation] of operations) {
  const [method, path = ''] = operation.route.split(' ');
  addRoute(router, method, `/api/v1${path.replace(/\{(\w+)\}/g, ':$1')}`, operation);
  addRoute(router, 'POST', `/console/perform/${name}`, operation);
}

export const principalOf = ({ identity }: Services, { headers }: IncomingMessage) =>
  identity.principal(new Headers(headers as Record<string, string>));

export async function serveOperation(services: Services, request: IncomingMessage, response: ServerResponse, url: URL) {
  const route = findRoute(router, request.method, url.pathname);
  if (!route) {
    const allowed = ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'].filter((method) =>
      findRoute(router, method, url.pathname),
    );
    if (allowed.length === 0) throw new Fault('not-found', 'No such route. They are listed at /api/v1/openapi.json.');
    response.setHeader('allow', allowed.join(', '));
    throw new Fault('method-not-allowed', `This route takes ${allowed.join(' or ')}.`);
  }
  // Before the body is read, so that a stranger costs nothing.
  const actor = requirePermission(await principalOf(services, request), route.data);

  const { value: body = {} } = await readJson(request, route.data.maxBodyBytes ?? limits.requestBytes);
  if (!isJsonObject(body)) throw new Fault('invalid-input', 'The request body must be a JSON object.');
  const query = [...url.searchParams].filter(([, value]) => value !== '');
  const params = Object.entries(route.params ?? {}).map(([name, value]) => [name, decodeSegment(value)]);
  const input = { ...Object.fromEntries(query), ...body, ...Object.fromEntries(params) };
  await sendAnswer(response, await perform(services, actor, route.data, input));
}

function decodeSegment(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    throw new Fault('invalid-input', 'The path is not valid percent-encoding.');
  }
}
