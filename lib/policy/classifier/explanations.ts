import type { Category, Reason, Source } from './verdict';

const shownBy: Record<Source, string> = {
  'tool-name': "The tool's name",
  'tool-description': "The tool's description",
  'tool-parameters': "The tool's list of inputs",
  selector: 'The action chosen in the arguments',
  flag: 'An option in the arguments',
  http: 'The HTTP request',
  graphql: 'The GraphQL document',
  'query-stage': 'The query',
  manifest: 'The manifest',
  sql: 'The SQL',
  command: 'The command',
  code: 'The code',
};

const shows: Record<Category | 'read' | 'write', string> = {
  delete: 'shows that something would be deleted or lost for good',
  access: 'shows a change to instructions, privacy, keys or permissions',
  send: 'shows that something would reach real people',
  unknown: 'leaves open what this call would do',
  read: 'shows only a read',
  write: 'shows an ordinary change, which needs no approval',
};

/** One sentence for each reason. */
export const explanations = {
  ...Object.fromEntries(
    Object.entries(shownBy).flatMap(([source, subject]) =>
      Object.entries(shows).map(([finding, predicate]) => [`${source}-${finding}`, `${subject} ${predicate}.`]),
    ),
  ),
  'tool-name-unknown': 'The tool runs a statement, command or code, and its effect could not be established.',
  'destructive-hint': 'The server marks this tool as destructive, and nothing shows that this call is harmless.',
  'no-protected-action': 'Nothing shows a deletion, a message to people or a change of access.',
  'owner-rule': "An owner's rule asks about this call.",
  'too-large': 'It is too large to check, so it could do anything.',
  unreadable: 'It could not be read with certainty, so it could do anything.',
} as Record<Reason, string>;
