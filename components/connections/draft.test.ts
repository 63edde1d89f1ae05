import { expect, test } from 'vitest';
import { placeholderFor } from '@/lib/client-configs/placeholders';
import { draftErrors, toDraft, toTransport } from './draft';

const local = toDraft({ type: 'stdio', command: 'npx' });
const remote = toDraft({ type: 'http', url: 'https://mcp.example.test' });
const folder = placeholderFor('FOLDER');

test.each([
  { type: 'stdio', command: 'node', args: ['a b', '', 'two\nlines'], env: { A: ' spaced ' }, cwd: '/srv' },
  {
    type: 'sse',
    url: 'https://mcp.example.test/sse',
    headers: { 'X-Team': 'a' },
    oauth: { clientId: 'id', scope: 'read' },
  },
])('a $type transport comes back from the form as it went in', (transport) => {
  expect(toTransport(toDraft(transport))).toEqual(transport);
});

test.each([
  [{ ...local, command: ' ' }, { command: 'Enter the program that starts the server.' }],
  [{ ...remote, url: 'mcp.example.test' }, { url: 'Enter an address that starts with https:// or http://.' }],
  [{ ...remote, scope: 'read' }, { clientId: 'A secret or a scope needs the client ID that goes with it.' }],
  [{ ...local, env: [{ name: '', value: 'x' }] }, { env: 'Give each value a name.' }],
  [
    {
      ...local,
      env: [
        { name: 'A', value: '1' },
        { name: 'A ', value: '2' },
      ],
    },
    { env: 'A is there twice.' },
  ],
  [{ ...local, args: [folder] }, { args: `Replace ${folder} with its value.` }],
  [{ ...local, args: [placeholderFor('MEANT')], env: [{ name: '', value: '' }] }, {}],
  [{ ...remote, args: [folder] }, {}],
])('names the field that stops a draft: %#', (draft, errors) => {
  expect(draftErrors(draft, ['FOLDER'])).toEqual(errors);
});
