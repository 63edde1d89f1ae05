import type { ChildProcess } from 'node:child_process';
import { spawn } from 'cross-spawn';
import { isJsonObject } from '@/lib/policy/json';
import { limits } from '@/lib/policy/limits';
import type { Transport } from '@/lib/policy/transport';
import { Failure } from '@/lib/upstream/failure';
import { parseJson, type Wire, type WireEvents } from '@/lib/upstream/wire';
import { childEnvironment } from './environment';
import { splitLines } from './lines';
import { adoptTree, endTree, survey } from './process-tree';
import { startFailure } from './start-failure';

type StdioTransport = Extract<Transport, { type: 'stdio' }>;

const notMcp = 'The command prints text that is not MCP: check that it is an MCP server and runs in stdio mode.';
const maxStrayLines = 10_000;

function start(transport: StdioTransport): ChildProcess {
  try {
    return spawn(transport.command, transport.args ?? [], {
      cwd: transport.cwd,
      env: childEnvironment(transport.env) as NodeJS.ProcessEnv,
      detached: process.platform !== 'win32',
      windowsHide: true,
    });
  } catch (error) {
    throw startFailure(transport, error);
  }
}

/** Servers write a message's id either first or last. */
function findId(head: string, tail: string): number | undefined {
  const found =
    /^\{\s*(?:"jsonrpc":\s*"2.0",\s*)?"id":\s*(\d+)/.exec(head) ??
    /"id":\s*(\d+)(?:,\s*"jsonrpc":\s*"2.0")?\s*\}\s*$/.exec(tail);
  return found ? Number(found[1]) : undefined;
}

/** Undefined for any line that is not JSON-RPC, a log entry in JSON included. */
function parse(line: string): unknown {
  const parsed = line[0] === '{' || line[0] === '[' ? parseJson(line) : undefined;
  const first: unknown = Array.isArray(parsed) ? parsed[0] : parsed;
  return isJsonObject(first) && first.jsonrpc ? parsed : undefined;
}

/** One process, started without a shell, that speaks JSON-RPC in lines. */
export function openStdioWire(transport: StdioTransport, events: WireEvents): Wire {
  const child = start(transport);
  adoptTree(child);
  let outbox = '';
  let hasSpoken = false;
  let strayLines = 0;

  function line(text: string) {
    const message = parse(text.trim());
    if (message !== undefined) {
      // By its first message, a server has started what it needs from the outset.
      if (!hasSpoken) survey();
      hasSpoken = true;
      return events.message(message);
    }
    // Many servers print a banner or a log line among their messages, and work all the same.
    events.said(`${text}\n`);
    if (++strayLines === maxStrayLines && !hasSpoken) events.closed(new Failure('unusable', notMcp));
  }

  function exited() {
    const how = child.signalCode ? `was ended by ${child.signalCode}` : `exited with code ${child.exitCode}`;
    const when = strayLines > 0 ? ' after printing text that is not MCP' : ' before it answered';
    events.closed(new Failure('broken', `The server ${how}${hasSpoken ? '' : when}.`));
  }

  function flush() {
    child.stdin?.write(outbox);
    outbox = '';
  }

  const oversized = (head: string, tail: string) => events.oversized(findId(head, tail));
  child.stdout?.on('data', splitLines(limits.upstreamMessageBytes, { line, oversized }));
  child.stderr?.setEncoding('utf8').on('data', events.said);
  // A broken pipe is followed by the exit, which says more.
  child.stdin?.on('error', () => {});
  child.on('error', (error) => events.closed(startFailure(transport, error)));
  // `close` comes after the last output, but never while a descendant holds the pipes.
  child.on('close', exited).on('exit', () => setTimeout(exited, 100).unref());

  return {
    type: 'stdio',
    send(body, exchange) {
      if (child.exitCode !== null || child.signalCode !== null) return exited();
      // Calls that went on record together go out in one write.
      if (outbox === '') process.nextTick(flush);
      outbox += `${body}\n`;
      exchange.sent = true;
      if (exchange.id === undefined) exchange.end();
    },
    explainSilence: () => (strayLines > 0 && !hasSpoken ? notMcp : undefined),
    async close() {
      await endTree(child);
      for (const pipe of child.stdio) pipe?.destroy();
    },
  };
}
