import { Kind, parse, type SelectionNode, valueFromASTUntyped } from 'graphql';
import { readAction } from './action';
import { actionReading } from './action-reading';
import { combine, plain, type Reading, risky } from './evidence';
import { quote } from './phrases';
import { splitWords } from './words';

/** Undefined when the text is not GraphQL. Each field of a mutation is read like a tool's name. */
export function readGraphql(text: string): Reading | undefined {
  if (!/^[\s,\ufeff]*(?:[{#"]|(?:query|mutation|subscription|fragment)\b)/.test(text)) return undefined;
  try {
    const mutations = parse(text, { noLocation: true }).definitions.flatMap((definition) =>
      definition.kind === Kind.OPERATION_DEFINITION && definition.operation === 'mutation'
        ? definition.selectionSet.selections
        : [],
    );
    return combine(mutations.map(readMutation));
  } catch {
    return undefined;
  }
}

function readMutation(selection: SelectionNode): Reading {
  if (selection.kind === Kind.INLINE_FRAGMENT) return combine(selection.selectionSet.selections.map(readMutation));
  const name = selection.name.value;
  const action = readAction(splitWords(name));
  if (selection.kind === Kind.FRAGMENT_SPREAD || /^(?:unproven|run|read|input)$/.test(action.kind)) {
    const unknown = risky(
      'unknown',
      `Run the GraphQL mutation ${quote(name)}, whose effect is not known`,
      'Run mutation',
    );
    // A fragment's name says nothing of the fields in it.
    return {
      risks: unknown.risks.map((each) => (selection.kind === Kind.FIELD ? each : { ...each, unread: 'unreadable' })),
      effect: 'write',
    };
  }
  const args = Object.fromEntries(
    (selection.arguments ?? []).map((arg) => [arg.name.value, valueFromASTUntyped(arg.value)]),
  );
  return action.kind === 'harmless' ? plain('harmless') : actionReading(action, args);
}
