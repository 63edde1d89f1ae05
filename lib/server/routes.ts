import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { callbackPath, clientMetadataPath } from '@/lib/catalog/link';
import { requirePermission } from '@/lib/operations/perform';
import type { Services } from '@/lib/operations/services';
import { Fault } from '@/lib/policy/fault';
import { clientMetadata } from '@/lib/upstream/oauth/client-metadata';
import { principalOf, serveOperation } from './api';
import type { PageHandler } from './console';
import { serveLiveUpdates } from './live-updates';
import { createMetrics } from './metrics';
import { openApiDocument } from './openapi';
import { clientAddress, createRequestGuard } from './request-guard';
import { sendFault, sendJson, toFault } from './respond';
import { setSecurityHeaders } from './security-headers';
import type { Settings } from './settings';
import { serveUpstreamCallback } from './upstream-callback';

const mcpPath = /^\/mcp\/?(\?|$)/;

/** Everything that the one port answers. */
export function createRoutes(services: Services, settings: Settings, servePage: PageHandler): RequestListener {
  const guard = createRequestGuard(settings.publicUrl);
  const metrics = createMetrics(services);

  function route(request: IncomingMessage, response: ServerResponse): Promise<void> | void {
    if (request.url === '/healthz') {
      if (!services.view.current()) throw new Fault('unavailable', 'Gatehouse cannot reach its database.');
      return sendJson(response, 200, { status: 'ok' });
    }
    guard(request);
    if (mcpPath.test(request.url ?? '')) return services.gateway.serve(request, response);
    return routeConsole(request, response);
  }

  function routeConsole(request: IncomingMessage, response: ServerResponse): Promise<void> | void {
    setSecurityHeaders(request, response, settings);
    request.headers['x-gatehouse-client-address'] = clientAddress(request, settings.proxyCount);
    const url = URL.parse(`${settings.publicUrl}${request.url}`);
    if (!url) throw new Fault('invalid-input', 'The request has no valid path.');
    const path = url.pathname;
    if (path === '/api/v1/openapi.json') return sendJson(response, 200, openApiDocument(settings.publicUrl));
    if (/^\/(api\/v1|console\/perform)\//.test(path)) return serveOperation(services, request, response, url);
    if (/^\/(api\/auth|\.well-known)\//.test(path)) return services.identity.handle(request, response);
    if (path === '/console/events') return serveLiveUpdates(services, request, response);
    if (path === callbackPath) return serveUpstreamCallback(services, request, response, url);
    if (path === clientMetadataPath)
      return sendJson(response, 200, { client_id: url.origin + path, ...clientMetadata(url.origin + callbackPath) });
    if (path === '/metrics') return serveMetrics(request, response);
    if (request.method !== 'GET' && request.method !== 'HEAD' && settings.console !== 'dev') {
      throw new Fault('not-found', 'Nothing here takes this request. The MCP endpoint is /mcp.');
    }
    return servePage(request, response);
  }

  async function serveMetrics(request: IncomingMessage, response: ServerResponse) {
    requirePermission(await principalOf(services, request), { permission: 'console.read' });
    const text = await metrics.metrics();
    response.writeHead(200, { 'content-type': metrics.contentType }).end(text);
  }

  return (request, response) => {
    const fail = (error: unknown) => sendFault(response, toFault(error, services.log));
    try {
      route(request, response)?.catch(fail);
    } catch (error) {
      fail(error);
    }
  };
}
