import { expect, test } from 'vitest';
import { createSuggester } from './did-you-mean';

const suggest = createSuggester(['read_graph', 'delete_entities', 'browser_click', 'ls']);

test.each([
  ['read_grpah', ['read_graph']],
  ['ReadGraph', ['read_graph']],
  ['delete-entity', ['delete_entities']],
  ['click', ['browser_click']],
  ['send_email', []],
  ['*', []],
])('%s', (name, suggestions) => expect(suggest(name)).toEqual(suggestions));
