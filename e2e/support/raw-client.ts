/** Posts JSON-RPC to `/mcp` as it is given, for what no SDK client would send. */
export function rawClient(
  { url }: { url: string },
  key: string,
  era: 'legacy' | 'modern' = 'legacy',
  capabilities: object = {},
) {
  let nextId = 1;

  const post = (body: unknown, { headers = {}, signal }: { headers?: object; signal?: AbortSignal } = {}) =>
    fetch(`${url}/mcp`, {
      method: 'POST',
      signal,
      headers: {
        authorization: `Bearer ${key}`,
        'content-type': 'application/json',
        accept: 'application/json, text/event-stream',
        ...headers,
      },
      body: typeof body === 'string' ? body : JSON.stringify(body),
    });

  /** Gives the response, once its headers have come. */
  function send(method: string, params = {}, { id = nextId++, headers = {}, signal } = {}) {
    if (era === 'legacy')
      return post(
        { jsonrpc: '2.0', id, method, params },
        { headers: { 'mcp-protocol-version': '2025-11-25', ...headers }, signal },
      );
    const name = params.name ?? params.taskId;
    const _meta = {
      'io.modelcontextprotocol/protocolVersion': '2026-07-28',
      'io.modelcontextprotocol/clientCapabilities': capabilities,
    };
    const standard = { 'mcp-protocol-version': '2026-07-28', 'mcp-method': method, ...(name && { 'mcp-name': name }) };
    return post(
      { jsonrpc: '2.0', id, method, params: { ...params, _meta } },
      { headers: { ...standard, ...headers }, signal },
    );
  }

  /** Gives the JSON-RPC answer. */
  const request = async (...args: Parameters<typeof send>) => (await messagesOf(await send(...args))).at(-1);
  return {
    post,
    send,
    request,
    call: async (name: string, args = {}) => (await request('tools/call', { name, arguments: args })).result,
  };
}

/** Every JSON-RPC message in a response, whether it is JSON or an event stream. */
export async function messagesOf(response: Response) {
  const text = await response.text();
  if (!response.headers.get('content-type')?.includes('event-stream')) return [JSON.parse(text)];
  return [...text.matchAll(/^data: (.+)$/gm)].map(([, data]) => JSON.parse(data));
}
