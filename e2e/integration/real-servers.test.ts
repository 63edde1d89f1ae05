import { existsSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { connectClient, eras, realServer } from '@/e2e/support/clients';
import { startGatehouse } from '@/e2e/support/gatehouse';

let gatehouse;
let key;
const folder = realpathSync(mkdtempSync(join(tmpdir(), 'files-')));

beforeAll(async () => {
  gatehouse = await startGatehouse();
  await Promise.all([
    gatehouse.addServer('files', realServer('filesystem', [folder]), {
      allowedToolNames: ['read_text_file', 'create_directory'],
      readOnlyToolNames: ['read_text_file'],
    }),
    gatehouse.addServer('all', realServer('everything'), [
      'get-sum',
      'get-tiny-image',
      'get-structured-content',
      'trigger-long-running-operation',
    ]),
  ]);
  ({ key } = await gatehouse.addAgent());
});

afterAll(async () => {
  await gatehouse?.close();
  rmSync(folder, { recursive: true });
});

describe.each(eras)('a %s client', (era) => {
  let agent;
  beforeAll(async () => {
    agent = await connectClient(gatehouse, key, era);
  });
  afterAll(() => agent.close());

  it('sees the picked tools and no others, with our annotations', async () => {
    const { tools } = await agent.client.listTools();
    expect(tools.map(({ name }) => name).sort()).toEqual([
      'gatehouse_fetch_result',
      'gatehouse_resume',
      'gatehouse_status',
      'mcp__all__get-structured-content',
      'mcp__all__get-sum',
      'mcp__all__get-tiny-image',
      'mcp__all__trigger-long-running-operation',
      'mcp__files__create_directory',
      'mcp__files__read_text_file',
    ]);
    expect(tools.filter(({ name, annotations }) => name.startsWith('mcp__') && annotations.readOnlyHint)).toMatchObject(
      [{ name: 'mcp__files__read_text_file' }],
    );
    expect(tools.some((tool) => tool.outputSchema)).toBe(false);
  });

  it('makes a folder without a card, and reads a file inside the envelope', async () => {
    const made = await agent.call('mcp__files__create_directory', { path: join(folder, era) });
    expect(made.outcome.status).toBe('ran');
    const path = join(folder, era, 'note.txt');
    writeFileSync(path, 'Zoë "quoted"\nline two');
    const read = await agent.call('mcp__files__read_text_file', { path });
    expect(read).toMatchObject({ isError: false, body: 'Zoë "quoted"\nline two' });
    expect(read.structuredContent).toBeUndefined();
  });

  it("keeps the server's error flag, and envelops the error", async () => {
    const read = await agent.call('mcp__files__read_text_file', { path: join(folder, 'absent') });
    expect(read).toMatchObject({ isError: true, outcome: { status: 'ran' }, body: expect.stringContaining('ENOENT') });
  });

  it('cannot call a hidden tool by name', async () => {
    const source = join(folder, `${era}-stays.txt`);
    writeFileSync(source, 'x');
    const moved = await agent.call('mcp__files__move_file', { source, destination: `${source}.moved` });
    expect(moved).toMatchObject({ isError: true, outcome: { status: 'refused', reason: 'not-in-operator-allowlist' } });
    expect(existsSync(source)).toBe(true);
    for (const name of [
      'move_file',
      'mcp__files__no_such_tool',
      'mcp__nowhere__move_file',
      'gatehouse_call',
      '__proto__',
    ]) {
      await expect(agent.call(name), name).rejects.toMatchObject({ code: -32602 });
    }
  });

  it('gets an image as an image, and structured content only inside the envelope', async () => {
    const image = await agent.call('mcp__all__get-tiny-image');
    expect(image.content.map(({ type }) => type)).toEqual(['text', 'image']);
    const weather = await agent.call('mcp__all__get-structured-content', { location: 'Chicago' });
    expect(weather.structuredContent).toBeUndefined();
    expect(JSON.parse(weather.body)).toHaveProperty('temperature');
  });

  it("hears of the server's progress in our words", async () => {
    const onprogress = vi.fn();
    await agent.call('mcp__all__trigger-long-running-operation', { duration: 0.3, steps: 3 }, { onprogress });
    expect(onprogress).toHaveBeenCalledWith({ progress: 1, total: 3, message: 'The server is working.' });
  });

  it('leaves each call in the log', async () => {
    const { outcome } = await agent.call('mcp__all__get-sum', { a: 2, b: 3 });
    const { items } = await gatehouse.api('GET', '/calls?limit=1');
    expect(items).toMatchObject([
      { id: outcome.callId, toolId: 'mcp__all__get-sum', status: 'ran', arguments: { a: 2, b: 3 } },
    ]);
  });
});
