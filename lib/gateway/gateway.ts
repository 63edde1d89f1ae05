import type { IncomingMessage, ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Identity } from '@/lib/identity/identity';
import { type Calls, createCalls } from './answer-call';
import type { Parts } from './call';
import { createCallLimit } from './call-limit';
import { createDataFolderTest } from './data-folder-paths';
import { createMcpEndpoint } from './mcp/endpoint';
import { createCancellations } from './mcp/sessions';

export interface Gateway extends Pick<Calls, 'answer' | 'onCall'>, Pick<Parts, 'namesDataFolder'> {
  serve(request: IncomingMessage, response: ServerResponse): Promise<void>;
  /** Answers held calls as pending, and gives running ones time to end. */
  close(): Promise<void>;
}

type Options = Omit<Parts, 'namesDataFolder' | 'countCall'> & { identity: Identity; dataDir: string };

const drainMs = 20_000;

export function createGateway({ identity, dataDir, ...given }: Options): Gateway {
  const parts: Parts = { ...given, namesDataFolder: createDataFolderTest(dataDir), countCall: createCallLimit() };
  const calls = createCalls(parts);
  const cancellations = createCancellations(parts.db);
  const endpoint = createMcpEndpoint({ ...parts, calls, cancellations }, identity);

  return {
    serve: endpoint.serve,
    answer: calls.answer,
    onCall: calls.onCall,
    namesDataFolder: parts.namesDataFolder,
    async close() {
      parts.approvals.watch.close();
      const deadline = Date.now() + drainMs;
      do await sleep(20);
      while (calls.unfinished > 0 && Date.now() < deadline);
      cancellations.close();
      await endpoint.close();
    },
  };
}
