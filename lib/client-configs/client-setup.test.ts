import { expect, test } from 'vitest';
import { clientSetups } from './client-setup';
import { readClientConfig } from './read-config';

const key = 'made-up-agent-key';
const url = 'http://[::1]:7878/mcp';
const gatehouseCommand = ['C:\\Program Files\\node.exe', 'C:\\Gate house\\gatehouse.js'];

const overHttp = { type: 'http', url, headers: { Authorization: `Bearer ${key}` } };
const overBridge = {
  type: 'stdio',
  command: gatehouseCommand[0],
  args: [gatehouseCommand[1], 'bridge', url],
  env: { GATEHOUSE_AGENT_KEY: key },
};

test.each(clientSetups({ url, key, gatehouseCommand }))('the set-up for $label reads back whole', ({ id, text }) => {
  const transport = id === 'claude-desktop' ? overBridge : overHttp;
  expect(readClientConfig(text)).toEqual({
    connections: [{ id: 'gatehouse', label: 'gatehouse', transport, enabled: true, missing: [], ignored: [] }],
    problems: [],
  });
});

test('an address that a shell would expand stays one word', () => {
  const odd = "https://gate.test/it's/`id`/mcp";
  const [{ text }] = clientSetups({ url: odd, key });
  expect(readClientConfig(text).connections[0].transport).toMatchObject({ url: odd });
});
