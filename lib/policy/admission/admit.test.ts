import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { changed, connection } from '@/e2e/support/admission';
import { tool } from '@/e2e/support/servers/scripted-server';
import { keepPinnedWording } from './picks';

const hinted = (annotations) => tool('a', { annotations });
const nested = (levels) => Array.from({ length: levels }).reduce((items) => ({ type: 'array', items }), {});

describe('the checks', () => {
  test.each([
    ['a picked tool', tool('a'), null],
    ['dots and hyphens', tool('a.b-c_d'), null],
    ['128 characters', tool('a'.repeat(128)), null],
    ['129 characters', tool('a'.repeat(129)), 'invalid-remote-tool-name'],
    ['a space', tool('a b'), 'invalid-remote-tool-name'],
    ['a newline at the end', tool('a\n'), 'invalid-remote-tool-name'],
    ['a leading underscore', tool('__proto__'), 'invalid-remote-tool-name'],
    ['a name that objects inherit', tool('constructor'), null],
    ['a bad name and a bad schema', { name: 'a b' }, 'invalid-remote-tool-name'],
    ['no schema', { name: 'a' }, 'missing-or-invalid-input-schema'],
    ['a schema for a string', tool('a', { inputSchema: { type: 'string' } }), 'missing-or-invalid-input-schema'],
    ['a list for a schema', tool('a', { inputSchema: [] }), 'missing-or-invalid-input-schema'],
    ['a list of properties', tool('a', { inputSchema: { properties: [] } }), 'missing-or-invalid-input-schema'],
    ['a string for required', tool('a', { inputSchema: { required: 'x' } }), 'missing-or-invalid-input-schema'],
    [
      'a schema past 256 KiB',
      tool('a', { inputSchema: { title: 'é'.repeat(140_000) } }),
      'missing-or-invalid-input-schema',
    ],
    ['a bottomless schema', tool('a', { inputSchema: { not: nested(50_000) } }), 'missing-or-invalid-input-schema'],
    ['no root type', tool('a', { inputSchema: {} }), null],
    ['null for what is left out', tool('a', { inputSchema: { properties: null, required: null } }), null],
    ['a destructive hint', hinted({ destructiveHint: true }), null],
  ])('%s', (_, offered, reason) => {
    expect(
      connection([offered, tool('next')])
        .saves([offered.name, 'next'])
        .reasons(),
    ).toEqual([reason, null]);
  });

  test('an entry that is no tool costs nothing else', () => {
    const reasons = connection([null, 7, { name: 7 }, tool('a')])
      .saves(['a'])
      .reasons();
    expect(reasons).toEqual([...Array(3).fill('invalid-remote-tool-name'), null]);
  });

  test('the first of a name stands, and a repeat is not drift', () => {
    const server = connection([tool('a'), changed('a')])
      .saves(['a'])
      .lists([tool('a'), changed('a')]);
    expect(server.reasons()).toEqual([null, 'duplicate-remote-tool-name']);
    expect(server.report().admitted[0].description).toContain('The a tool.');
  });

  test('neither a hint, a wildcard nor a write grant admits a tool', () => {
    const server = connection([hinted({ readOnlyHint: true }), { name: 'b' }]).saves(['*'], {
      writeAllowedToolNames: ['a'],
    });
    expect(server.reasons()).toEqual(['not-in-operator-allowlist', 'not-in-operator-allowlist']);
    expect(server.report()).toMatchObject({ allowlistedButAbsent: ['*'], writeAllowedButNotAllowlisted: ['a'] });
  });

  test('a tool that turns up after the save awaits review', () => {
    const server = connection([])
      .saves(['a'])
      .lists([tool('a')]);
    expect(server.reasons()).toEqual(['awaiting-review']);
    expect(server.saves(['a'], { fingerprints: new Map() }).reasons()).toEqual(['awaiting-review']);
    expect(server.saves(['a'], { fingerprints: server.shown() }).reasons()).toEqual([null]);
  });
});

describe('drift', () => {
  const properties = { a: { type: 'string' }, b: { type: 'number' } };
  const pinned = tool('a', { title: 'A', inputSchema: { type: 'object', properties } });

  test.each([
    ['description', { description: 'Other.' }, 'definition-changed'],
    ['an invisible character', { description: 'The a tool.\u200b' }, 'definition-changed'],
    ['title', { title: 'B' }, 'definition-changed'],
    ['schema', { inputSchema: { type: 'object' } }, 'definition-changed'],
    ['key order', { inputSchema: { properties: { b: properties.b, a: properties.a }, type: 'object' } }, null],
    ['hints', { annotations: { destructiveHint: true } }, null],
    ['what is not passed on', { outputSchema: {}, icons: [], _meta: { a: 1 } }, null],
  ])('a change of %s', (_, change, reason) => {
    expect(
      connection([pinned])
        .saves(['a'])
        .lists([{ ...pinned, ...change }])
        .reasons(),
    ).toEqual([reason]);
  });

  test('it outlasts a change back, an absence and a save without fingerprints', () => {
    const server = connection([tool('a')])
      .saves(['a'])
      .lists([changed('a')])
      .lists([])
      .lists([tool('a')])
      .saves(['a']);
    expect(server.reasons()).toEqual(['definition-changed']);
    expect(server.saves(['a'], { fingerprints: server.shown() }).reasons()).toEqual([null]);
  });

  test('pinned wording covers prose, but not a property that is named like prose', () => {
    const worded = (text, name = 'description') =>
      tool('a', { description: text, inputSchema: { properties: { [name]: { type: 'string', description: text } } } });
    const server = connection([worded('Monday')])
      .saves(['a'])
      .lists([worded('Tuesday')]);
    server.state.grants = keepPinnedWording(server.state, 'a');
    const shown = server.shown();
    expect(
      server
        .lists([worded('Friday')])
        .saves(['a'], { fingerprints: shown })
        .reasons(),
    ).toEqual([null]);
    expect(JSON.stringify(server.report())).not.toMatch(/Tuesday|Friday/);
    expect(server.lists([worded('Friday', 'title')]).reasons()).toEqual(['definition-changed']);
    expect(() => keepPinnedWording(server.state, 'a')).toThrow(/not only its wording/);
  });

  test.each([
    ['changes', [changed('a')], ['definition-changed']],
    ['loses its schema', [{ name: 'a' }], ['missing-or-invalid-input-schema']],
    ['goes', [], []],
  ])('a tool that %s keeps its place under the cap', (_, now, reasons) => {
    const server = connection([tool('b'), tool('a')], 1).saves(['ghost', 'a', 'b']);
    expect(server.lists([tool('b'), ...now]).reasons()).toEqual(['connection-tool-cap-reached', ...reasons]);
  });
});

describe('hints', () => {
  const reads = { readOnlyHint: true };
  test.each([
    [undefined, undefined, { readOnly: true, hintsAbsent: true }],
    [{ idempotentHint: true }, { readOnlyHint: 'true' }, { readOnly: true, hintsAbsent: true }],
    [reads, reads, { readOnly: true, hintsAbsent: false, writeDeclared: false }],
    [reads, { readOnlyHint: false }, { readOnly: false, writeDeclared: true, pickedReadOnly: true }],
    [{ readOnlyHint: false }, reads, { readOnly: false, writeDeclared: true }],
    [reads, { ...reads, destructiveHint: true }, { readOnly: false, destructiveDeclared: true }],
    [{ destructiveHint: true }, { destructiveHint: false }, { readOnly: false, destructiveDeclared: true }],
  ])('picked as read only, pinned %j and live %j', (pinned, live, row) => {
    const picks = { readOnlyToolNames: ['a'] };
    const server = connection([hinted(pinned)])
      .saves(['a'], picks)
      .lists([hinted(live)]);
    server.saves(['a'], { ...picks, fingerprints: server.shown() });
    expect(server.surface()).toMatchObject([{ ...row, admitted: true, writeAllowed: false }]);
  });

  test('a hint alone does not make a tool read only', () => {
    const { admitted } = connection([hinted(reads)])
      .saves(['a'])
      .report();
    expect(admitted).toMatchObject([{ readOnly: false, writeAuthorized: true }]);
  });
});

describe('whatever a server lists and an owner saves', () => {
  const name = fc.constantFrom('a', 'b', 'a-b', 'a_b', 'c.d', 'constructor', 'bad name', '*');
  const anyTool = fc.record({
    name,
    description: fc.constantFrom('One.', 'One.', 'Two.', 7),
    inputSchema: fc.constantFrom({}, {}, { type: 'object', required: ['x'] }, { type: 'array' }, null),
    annotations: fc.record({ readOnlyHint: fc.boolean(), destructiveHint: fc.boolean() }, { requiredKeys: [] }),
  });
  const list = fc.array(anyTool, { maxLength: 10, size: 'max' });
  const names = fc.array(name, { maxLength: 8 });
  const history = fc.record({
    first: list,
    later: fc.array(list, { maxLength: 3 }),
    allowed: names,
    write: names,
    read: names,
    cap: fc.integer({ min: 1, max: 4 }),
  });

  const check = (assert) =>
    fc.assert(
      fc.property(history, ({ first, later, allowed, write, read, cap }) => {
        const server = connection(first, cap).saves(allowed, { writeAllowedToolNames: write, readOnlyToolNames: read });
        const saved = server.report().admitted;
        for (const listed of [first, ...later]) assert(server.lists(listed), { listed, allowed, saved, cap });
      }),
      { seed: 1, numRuns: 300 },
    );

  test('report and surface agree', () =>
    check((server, { listed }) => {
      const [{ admitted, refused }, rows] = [server.report(), server.surface()];
      expect(rows.map((row) => row.remoteName)).toEqual(listed.map((each) => each.name));
      const shared = (row) => [
        row.remoteName,
        row.publishedName,
        row.fingerprint,
        row.readOnly,
        row.declaredAnnotations,
      ];
      expect(rows.filter((row) => row.admitted).map((row) => [...shared(row), row.writeAllowed])).toEqual(
        admitted.map((row) => [...shared(row), row.writeAuthorized]),
      );
      const refusedRows = rows.filter((row) => !row.admitted);
      expect(refusedRows.map(({ remoteName, refusalReason }) => ({ remoteName, reason: refusalReason }))).toEqual(
        refused,
      );
    }));

  test('only what the save admitted is ever admitted, as it was then', () =>
    check((server, { allowed, saved, cap }) => {
      const { admitted } = server.report();
      expect(admitted.length).toBeLessThanOrEqual(cap);
      for (const { remoteName, fingerprint, readOnly } of admitted) {
        expect(allowed).toContain(remoteName);
        expect(saved).toContainEqual(
          expect.objectContaining({ remoteName, fingerprint, ...(readOnly && { readOnly }) }),
        );
      }
    }));
});
