import { METHOD_NOT_FOUND } from '@modelcontextprotocol/client';
import { fitsDepth, isJsonObject } from '@/lib/policy/json';
import { limits } from '@/lib/policy/limits';
import { Failure, seconds } from './failure';
import { mirroredInputs } from './http/mirrored-inputs';
import type { Session } from './session';

const maxListChars = 4 * limits.upstreamMessageBytes;

/** A tool that cannot be called as the protocol demands loses its schema, so that the report says why it is refused. */
function withCallableSchema(tool: unknown): unknown {
  if (!isJsonObject(tool) || !isJsonObject(tool.inputSchema) || mirroredInputs(tool.inputSchema)) return tool;
  const { inputSchema: _, ...rest } = tool;
  return rest;
}

/** A tool that is nested too deeply keeps only its name, so that it cannot cost the others. */
function withText(tool: unknown): [tool: unknown, text: string] {
  if (fitsDepth(tool, limits.upstreamDepth)) return [tool, JSON.stringify(tool)];
  return withText({ name: isJsonObject(tool) && typeof tool.name === 'string' ? tool.name : undefined });
}

/** Every page of the server's tools, unchecked and never from a cache. Throws a `Failure`. */
export async function listTools(session: Session, timeoutMs: number, said: (text: string) => void): Promise<unknown[]> {
  const deadline = Date.now() + timeoutMs;
  const pages = new Set<string>();
  const tools: unknown[] = [];
  let chars = 0;
  let cursor: unknown;
  do {
    const reply = await session.request('tools/list', { cursor }, { timeoutMs: Math.max(1, deadline - Date.now()) });
    if (reply.kind === 'timeout' || Date.now() > deadline) {
      throw new Failure('timeout', `The server did not list its tools within ${seconds(timeoutMs)}.`);
    }
    if (reply instanceof Failure) throw reply;
    if (reply.kind === 'error') {
      // A server with no tools need not know the method, and some mark their last page with an empty cursor.
      if (cursor === '' || (pages.size === 0 && reply.error.code === METHOD_NOT_FOUND)) break;
      said(`${reply.error.message}\n`);
      throw new Failure('unusable', `The server answered the request for its tools with error ${reply.error.code}.`);
    }
    const page = reply.result;
    if (!isJsonObject(page) || !Array.isArray(page.tools)) {
      throw new Failure('unusable', 'The server answered the request for its tools with no list.');
    }
    cursor = typeof page.nextCursor === 'object' ? undefined : page.nextCursor;
    const entries = page.tools.slice(0, limits.advertisedTools + 1).map(withText);
    const text = `${cursor} ${entries.map(([, toolText]) => toolText)}`;
    // The same page again means that the cursors run in a circle, and everything has been seen.
    if (pages.has(text)) break;
    pages.add(text);
    chars += text.length;
    if (tools.length + entries.length > limits.advertisedTools) {
      throw new Failure(
        'too-large',
        `The server offers more than ${limits.advertisedTools.toLocaleString('en')} tools.`,
      );
    }
    if (pages.size > limits.advertisedTools || chars > maxListChars) {
      throw new Failure('too-large', "The server's list of tools does not end, or is larger than 64 MiB.");
    }
    tools.push(...entries.map(([tool]) => tool));
  } while (cursor !== undefined);
  return session.mirrorsHeaders ? tools.map(withCallableSchema) : tools;
}
