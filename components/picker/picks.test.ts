import { expect, test } from 'vitest';
import { choose, needsAcknowledgement, obstacle, summarize, toGrants, withoutSaved } from './picks';

const row = (remoteName, fields = {}) => ({
  remoteName,
  publishedName: `mcp__x__${remoteName}`,
  fingerprint: `${remoteName}-1`,
  validSchema: true,
  allowlisted: false,
  refusalReason: 'not-in-operator-allowlist',
  findings: [],
  ...fields,
});
const none = new Map();
const nothingSaved = { allowedToolNames: [], writeAllowedToolNames: [], readOnlyToolNames: [] };
const save = (edits, tools, saved = nothingSaved) => toGrants(saved, summarize(edits, tools).changes);

test('a save carries what was shown, and leaves untouched grants alone', () => {
  const tools = [row('look'), row('edit'), row('old', { allowlisted: true, refusalReason: null })];
  const edits = choose(choose(choose(none, [tools[0]], 'read'), [tools[1]], 'write'), [tools[2]], 'off');
  const saved = {
    allowedToolNames: ['absent', 'old'],
    writeAllowedToolNames: ['absent', 'old'],
    readOnlyToolNames: [],
  };
  expect(save(edits, tools, saved)).toEqual({
    allowedToolNames: ['absent', 'look', 'edit'],
    writeAllowedToolNames: ['absent', 'edit'],
    readOnlyToolNames: ['look'],
    fingerprints: { look: 'look-1', edit: 'edit-1' },
    acknowledged: [],
  });
});

test('changing the access of a changed tool does not accept its new definition', () => {
  const tool = row('drifted', { allowlisted: true, refusalReason: 'definition-changed' });
  expect(save(choose(none, [tool], 'read'), [tool]).fingerprints).toEqual({});
});

test('a tool that awaits review is pinned only once someone marks it', () => {
  const tool = row('late', { allowlisted: true, refusalReason: 'awaiting-review' });
  expect(save(none, [tool]).fingerprints).toEqual({});
  expect(save(choose(none, [tool], 'write'), [tool]).fingerprints).toEqual({ late: 'late-1' });
});

test('a pick goes stale when its tool changes or is withdrawn', () => {
  const edits = choose(none, [row('a'), row('b')], 'write');
  expect(summarize(edits, [row('a', { fingerprint: 'a-2' })])).toEqual({ changes: [], stale: ['a', 'b'] });
});

test('an acknowledgement holds only for the definition that was read', () => {
  const tool = row('a', { findings: [{ screen: 'injection', rule: 'any' }] });
  const edits = choose(none, [tool], 'write');
  expect(needsAcknowledgement(none, tool, 'write')).toBe(true);
  expect(needsAcknowledgement(edits, tool, 'read')).toBe(false);
  expect(needsAcknowledgement(edits, { ...tool, fingerprint: 'a-2' }, 'read')).toBe(true);
});

test('only the edits that were saved are dropped', () => {
  const edits = choose(none, [row('a'), row('b')], 'write');
  expect([...withoutSaved(edits, [row('a', { allowlisted: true, refusalReason: null }), row('b')]).keys()]).toEqual([
    'b',
  ]);
});

test.each([
  [{ claim: 'writes' }, 'read', 'declares-writes'],
  [{ claim: 'destructive' }, 'read', 'declares-writes'],
  [{ claim: 'destructive' }, 'write', undefined],
  [{ validSchema: false }, 'write', 'unusable'],
  [{ validSchema: false }, 'off', undefined],
  [{ publishedName: null }, 'off', 'unusable'],
])('%o set to %s meets %s', (fields, choice, expected) => {
  expect(obstacle(row('a', fields), choice)).toBe(expected);
});
