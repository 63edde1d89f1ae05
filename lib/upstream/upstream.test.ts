import { describe, expect, test } from 'vitest';
import { patiently, serverForTest, textOf, upstreamForTest } from '@/e2e/support/servers/open-upstream';
import { tool } from '@/e2e/support/servers/scripted-server';

const tools = ['a', 'b', 'c', 'd', 'e'].map((name) => tool(name));

describe.each([
  ['stdio', 'legacy'],
  ['http', 'legacy'],
  ['sse', 'legacy'],
  ['modern-stdio', 'modern'],
  ['modern-http', 'modern'],
] as const)('over %s', (kind, era) => {
  test('lists every page, calls, and follows a change of tools', async () => {
    const error = { code: -32050, message: 'Out of stock', data: { left: 0 } };
    const server = await serverForTest({ tools, pageSize: 2, behaviours: { b: { error }, c: { progress: 2 } } }, kind);
    const { upstream, call, seen, names } = upstreamForTest(server.transport);

    expect(await call('a')).toEqual({ kind: 'not-sent', reason: 'connection-connecting' });
    expect(await upstream.settled()).toEqual({ status: 'connected', since: expect.any(Number) });
    expect(names()).toEqual(['a', 'b', 'c', 'd', 'e']);
    expect(seen.eras).toEqual([era]);
    expect(server.events('start')).toHaveLength(1);

    const args = { text: 'naïve 🙂\n\u2028\0', nested: [{ n: 1.5 }, null] };
    expect(JSON.parse(textOf(await call('a', args)))).toEqual({ tool: 'a', arguments: args });
    expect(await call('b')).toEqual({ kind: 'error', error });
    const progress = [];
    await call('c', {}, { onProgress: (...step) => progress.push(step) });
    expect(progress).toEqual([
      [1, 2],
      [2, 2],
    ]);
    const many = await Promise.all(Array.from({ length: 40 }, (_, n) => call('a', { n })));
    expect(many.map((answer) => JSON.parse(textOf(answer)).arguments.n)).toEqual([...many.keys()]);

    server.update({ tools: [tool('z')] });
    await expect.poll(names, patiently).toEqual(['z']);
  });

  test('passes on a cancellation and a timeout, and sends neither call again', async () => {
    const server = await serverForTest({ tools, behaviours: { a: { hold: true } } }, kind);
    const { upstream, call } = upstreamForTest(server.transport);
    await upstream.settled();

    const cancel = new AbortController();
    const cancelled = call('a', {}, { signal: cancel.signal });
    await expect.poll(server.calls, patiently).toHaveLength(1);
    cancel.abort();
    expect(await cancelled).toMatchObject({ kind: 'lost', reason: 'cancelled' });
    await expect.poll(() => server.events('cancelled'), patiently).toHaveLength(1);
    expect(await call('a', {}, { signal: cancel.signal })).toEqual({ kind: 'not-sent', reason: 'cancelled' });
    expect(await call('a', {}, { stillAllowed: () => false })).toEqual({
      kind: 'not-sent',
      reason: 'no-longer-allowed',
    });

    upstream.setLimits({ connectTimeoutSeconds: 60, callTimeoutSeconds: 1 });
    expect(await call('a')).toMatchObject({ kind: 'lost', reason: 'timeout' });
    await expect.poll(() => server.events('cancelled'), patiently).toHaveLength(2);
    expect(server.calls()).toHaveLength(2);
    expect(upstream.state.status).toBe('connected');
  });

  test('drops an answer over 16 MiB, and goes on working', async () => {
    // Fewer characters than the limit, but more bytes.
    const behaviours = { a: { text: 'é', repeat: 8.1 * 2 ** 20 }, b: { text: 'x', repeat: 15 * 2 ** 20 } };
    const server = await serverForTest({ tools, behaviours }, kind);
    const { upstream, call } = upstreamForTest(server.transport);
    await upstream.settled();

    expect(await call('a')).toMatchObject({ kind: 'lost', reason: 'answer-too-large' });
    await upstream.refresh();
    expect(textOf(await call('b')).length).toBe(15 * 2 ** 20);
  });

  test('reports a call as lost when the server dies under it, and comes back', async () => {
    const server = await serverForTest({ tools, behaviours: { a: { exit: 3 } } }, kind);
    const { upstream, call, seen } = upstreamForTest(server.transport);
    await upstream.settled();

    expect(await call('a')).toMatchObject({ kind: 'lost', reason: 'connection-lost' });
    await expect.poll(() => seen.states[1]?.status, patiently).toBe('down');
    if (server.transport.type !== 'stdio') {
      expect(await call('b')).toEqual({ kind: 'not-sent', reason: 'connection-down' });
      await server.start();
    }
    await expect.poll(() => upstream.state.status, patiently).toBe('connected');
    expect(await call('b')).toMatchObject({ kind: 'result' });
    expect(server.calls().map(({ name }) => name)).toEqual(['a', 'b']);
    expect(seen.lists).toHaveLength(2);
  });
});
