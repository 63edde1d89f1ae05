import { execFile } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { connectClient } from './clients';
import { bin, type Gatehouse } from './gatehouse';
import { scriptedServer, tool } from './servers/scripted-server';

export const owner = { name: 'Owner', email: 'owner@example.test', password: 'a password for tests only' };

/** Runs a `gatehouse` command to its end. */
export const runCommand = (env: object, ...args: string[]): Promise<{ status: unknown; output: string }> =>
  new Promise((resolve) =>
    execFile(process.execPath, [bin, ...args], { env }, (error, stdout, stderr) =>
      resolve({ status: error ? error.code : 0, output: stdout + stderr }),
    ),
  );

/** Gives a new Gatehouse an owner, a connection, an agent, a call that ran and a card that is open. */
export async function fillWithData(gatehouse: Gatehouse) {
  // It is printed just after the line that a start waits for.
  for (let tries = 0; tries < 500 && !gatehouse.setupLink(); tries++) await sleep(20);
  const token = new URL(gatehouse.setupLink()).searchParams.get('token');
  const signedUp = await fetch(`${gatehouse.url}/api/auth/setup`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', origin: gatehouse.url },
    body: JSON.stringify({ token, ...owner }),
  });
  if (!signedUp.ok) throw new Error(await signedUp.text());
  const server = await scriptedServer({ tools: [tool('read_order'), tool('delete_order')] }, 'http');
  await gatehouse.addServer('shop', server.transport);
  const { key } = await gatehouse.addAgent({ holdSeconds: 0 });
  const agent = await connectClient(gatehouse, key);
  await agent.call('mcp__shop__read_order', { note: 'tab\t, line\n, backslash\\ and é' });
  await agent.call('mcp__shop__delete_order', { id: 7 });
  return { server, key, agent };
}
