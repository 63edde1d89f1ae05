import { z } from 'zod';
import type { ToolListing } from '@/lib/policy/admission/listing';
import { describeIssues } from '@/lib/policy/describe-issues';
import { isJsonObject, type JsonObject } from '@/lib/policy/json';
import { isEcho } from '@/lib/policy/results/correspondence';
import type { AgentView } from '@/lib/view/load-agents';
import type { Snapshot, ToolView } from '@/lib/view/snapshot';
import { toolsOf } from './agent-tools';
import type { Call, Parts } from './call';
import { callTool } from './call-tool';
import { collectResult } from './collect-result';
import { notRun, withheld } from './endings';
import { statusFor } from './notices';
import { describeCall } from './record-call';
import type { Ending } from './reply';
import { resumeCall } from './resume-call';
import { createToolSearch } from './search/tool-search';

interface Context {
  parts: Parts;
  call: Call;
  snapshot: Snapshot;
  agent: AgentView;
}

interface OwnTool<Input> {
  description: string;
  readOnly: boolean;
  searchModeOnly?: true;
  input: z.ZodType<Input>;
  run(context: Context, input: Input): Ending | Promise<Ending>;
}

const define = <Input>(tool: OwnTool<Input>) => tool as OwnTool<unknown>;

const searches = new WeakMap<ToolView[], (query: string, limit: number) => ToolListing[]>();

const ownTools = new Map(
  Object.entries({
    gatehouse_status: define({
      description: 'Shows the state of each connection, and which tools are withheld or absent and why.',
      readOnly: true,
      input: z.object({}),
      run: ({ parts, snapshot, agent }) => ({ status: 'ran', words: statusFor(snapshot, agent, parts.catalog) }),
    }),
    gatehouse_resume: define({
      description: "Continues a call that was left pending for a person's approval. Once approved it runs, once.",
      readOnly: false,
      input: z.object({ approvalId: z.string() }),
      run: ({ parts, call }, { approvalId }) => resumeCall(parts, call, approvalId),
    }),
    gatehouse_fetch_result: define({
      description:
        'Gets the rest of a result that was cut, or the result of a call that was running or has been released. Runs nothing again.',
      readOnly: true,
      input: z.object({
        callId: z.string(),
        offset: z.number().min(0).optional().describe('In bytes, as the cut result gave it.'),
      }),
      run: ({ parts, agent }, { callId, offset = 0 }) =>
        z.guid().safeParse(callId).success
          ? collectResult(parts, agent.id, callId, Math.floor(offset))
          : notRun('result-unavailable'),
    }),
    gatehouse_search_tools: define({
      description:
        'Finds the external tools that you may use, by what they do. Gives their names and input schemas, best first.',
      readOnly: true,
      searchModeOnly: true,
      input: z.object({ query: z.string().max(1000), limit: z.int().min(1).max(25).optional() }),
      run({ snapshot, agent }, { query, limit = 5 }) {
        const tools = toolsOf(snapshot, agent);
        const search = searches.get(tools) ?? createToolSearch(tools.map(({ listing }) => listing));
        searches.set(tools, search);
        return { status: 'ran', words: JSON.stringify({ tools: search(query, limit) }) };
      },
    }),
    gatehouse_call_tool: define({
      description: 'Calls an external tool by the name that gatehouse_search_tools gave.',
      readOnly: false,
      searchModeOnly: true,
      // Checked rather than parsed: a parsed copy could differ from what the agent sent.
      input: z.object({
        name: z.string(),
        arguments: z.unknown().refine(isJsonObject, 'must be an object').meta({ type: 'object' }).optional(),
      }),
      run({ parts, call }, { name, arguments: args = {} }) {
        call.record.via ??= 'search';
        return callTool(parts, Object.assign(call, { name, args: args as JsonObject }));
      },
    }),
  }),
);

function listingsFor(mode: AgentView['toolMode']) {
  return [...ownTools]
    .filter(([, { searchModeOnly }]) => mode === 'search' || !searchModeOnly)
    .map(([name, { description, readOnly, input }]) => {
      const { $schema: _, ...schema } = z.toJSONSchema(input, { io: 'input' });
      const annotations = { readOnlyHint: readOnly, destructiveHint: !readOnly, openWorldHint: !readOnly };
      return {
        name,
        description,
        inputSchema: { ...schema, type: 'object' as const } as ToolListing['inputSchema'],
        annotations,
      };
    });
}

export const ownListings = { list: listingsFor('list'), search: listingsFor('search') };

export async function callOwnTool(parts: Parts, call: Call): Promise<Ending> {
  describeCall(parts, call, call.name);
  const snapshot = parts.view.current();
  if (!snapshot) return notRun('database-unavailable');
  const agent = snapshot.agents.get(call.caller.agentId);
  if (!agent) return notRun('agent-revoked');
  const tool = ownTools.get(call.name);
  if (!tool || (tool.searchModeOnly && agent.toolMode !== 'search')) return notRun('unknown-tool');
  // A model that must fill in every input sends null for those that it leaves out.
  const input = tool.input.safeParse(
    Object.fromEntries(Object.entries(call.args).filter(([, value]) => value !== null)),
  );
  if (!input.success) return notRun('invalid-arguments', `${describeIssues(input.error)}.`);
  const ending = await tool.run({ parts, call, snapshot, agent }, input.data);
  const { on, scope, exempt } = snapshot.screens.correspondence;
  const screened = on && scope === 'all' && !exempt.has(call.name) && ending.status === 'ran' && 'words' in ending;
  return screened && isEcho(ending.words, call.args) ? withheld(call.record.id, 'correspondence', undefined) : ending;
}
