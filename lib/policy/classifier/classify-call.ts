import { loadModule } from 'libpg-query';
import type { JsonObject } from '@/lib/policy/json';
import type { ToolDefinition } from '@/lib/policy/tool';
import { actionReading } from './action-reading';
import { type Evidence, plain, risky, unread } from './evidence';
import { explanations } from './explanations';
import { roleOf } from './key-role';
import { describeMessage, findMessage } from './message';
import { readArguments } from './read-arguments';
import { runsArgument } from './statements';
import { asSelected, profileOf, type ToolProfile } from './tool-profile';
import { type CardVerdict, categories, type Effect, type Reason, type Verdict } from './verdict';
import { createVerbs } from './vocabulary';

/** Compiles the Postgres parser, which is WebAssembly. Await it once, before the first verdict. */
export const loadClassifier = (): Promise<void> => loadModule();

/** Whether a call needs a card, from the pinned definition and the actual arguments. It never throws. */
export function classifyCall(tool: ToolDefinition, args: JsonObject): Verdict {
  try {
    const profile = profileOf(tool);
    // An action that is left out is the one that the schema names as its default.
    const filled = profile.defaults ? { ...profile.defaults, ...args } : args;
    return classify(asSelected(profile, filled), filled);
  } catch {
    return cardFor([{ ...unread('unreadable', 'a call'), source: 'tool-name' }], {}, false);
  }
}

function classify(profile: ToolProfile, args: JsonObject): Verdict {
  const fromArguments = readArguments(profile, args);
  const argumentsShowWrite = fromArguments.some(({ effect }) => effect === 'write' || effect === 'harmless');
  const fromTool = readTool(profile, args);
  const evidence = [fromTool, ...fromArguments];
  // Any argument can add a card. Only one that the tool declares can vouch for a call: the server may ignore the rest.
  const deciding = fromArguments.filter(({ path = '' }) => profile.declared.has(path));
  const unestablished =
    !deciding.some(({ focus, effect, risks }) => focus || risks.length > 0 || effect === 'read') &&
    lacksStatement(profile);
  if (unestablished)
    evidence.push({
      ...risky('unknown', `${profile.summary}, with an effect that is not known`, 'Run'),
      source: 'tool-name',
    });
  if (evidence.some(({ risks }) => risks.length > 0)) return cardFor(evidence, args, argumentsShowWrite);

  const speaking = deciding.length > 0 ? deciding : [fromTool];
  if (
    profile.destructiveHint &&
    !speaking.every(({ effect }) => effect === 'read' || effect === 'harmless') &&
    !awaitsChoice(profile, args)
  ) {
    const hinted: Evidence = {
      ...risky('unknown', `${profile.summary}, with an effect that is not known`, profile.summary),
      source: 'tool-name',
    };
    const reason = 'destructive-hint';
    return { ...cardFor([hinted], args, argumentsShowWrite), reason, explanation: explanations[reason] };
  }
  const writes = argumentsShowWrite || speaking.some(({ effect }) => effect === 'write' || effect === 'harmless');
  const effect: Effect = writes ? 'write' : speaking.every((each) => each.effect === 'read') ? 'read' : 'unproven';
  const reason: Reason =
    effect === 'unproven' ? 'no-protected-action' : `${speaking[0]?.source ?? 'tool-name'}-${effect}`;
  const { summary } = profile;
  return {
    confirmation: 'none',
    category: null,
    reason,
    explanation: explanations[reason],
    summary,
    effect,
    argumentsShowWrite,
  };
}

function readTool({ action, added, inputs, words, destructiveHint }: ToolProfile, args: JsonObject): Evidence {
  const declared = (key: string) => (inputs.has(key) ? (args[key] ?? inputs.get(key)?.default) : undefined);
  // A message with a role is a turn in a model's conversation.
  const gentle =
    (action.kind === 'send' && action.verb === 'add' && /^(?:user|assistant)$/.test(String(declared('role')))) ||
    (action.verb === 'reset' && /^(?:soft|mixed)$/.test(String(declared('mode')))) ||
    // With nothing to choose, git's reset only unstages.
    (words[0] === 'git' &&
      words.join() === 'git,reset' &&
      inputs.size === 1 &&
      [...inputs.keys()].every((key) => /repo|path/i.test(key))) ||
    (action.kind === 'send' &&
      action.verb !== 'post' &&
      createVerbs.has(action.verb) &&
      declared('status') === 'draft');
  // A bare noun such as "logs" suggests a read, but too weakly to outweigh a destructive hint.
  const weak = destructiveHint && action.kind === 'read' && action.verb === '' && !words.slice(0, -1).includes('query');
  if (weak && !added) return { source: 'tool-name', ...plain('unproven') };
  if (gentle) return { source: 'tool-name', ...plain('harmless') };
  return { source: added?.source ?? 'tool-name', ...actionReading(added?.action ?? action, args) };
}

function lacksStatement(profile: ToolProfile): boolean {
  if (profile.action.kind === 'run') return true;
  return (
    profile.action.kind !== 'read' &&
    profile.required.some((key) => typeof key === 'string' && runsArgument(profile, roleOf(key), key) === 'surely')
  );
}

/** The tool does nothing until one of its listed actions is chosen, and none is. */
function awaitsChoice({ required, inputs, selectors }: ToolProfile, args: JsonObject): boolean {
  return (
    Object.keys(args).length === 0 &&
    required.some((key) => typeof key === 'string' && selectors.has(key) && inputs.get(key)?.enum)
  );
}

function cardFor(evidence: Evidence[], args: JsonObject, argumentsShowWrite: boolean): CardVerdict {
  const all = evidence.flatMap((from) => from.risks.map((risk) => ({ ...risk, from })));
  // Within a category, what the arguments show says more than the tool's name.
  const rank = ({ category, from }: (typeof all)[number]) => categories.indexOf(category) * 2 + (from.focus ? 0 : 1);
  const gravest = all.reduce((a, b) => (rank(b) < rank(a) ? b : a));
  const { category, act, from } = gravest;
  const message = category === 'send' && !from.focus ? findMessage(args) : undefined;
  const others = new Set(
    all
      .filter(
        (each) => !each.unread && (each.from.focus || each.from.source === 'selector' || each.category !== category),
      )
      .map((each) => each.summary),
  );
  others.delete(gravest.summary);
  const more =
    others.size > 0
      ? `, and ${others.size} more ${others.size > 1 ? 'actions that need' : 'action that needs'} approval`
      : '';
  const addressed = message && (from.source.startsWith('tool-') || from.source === 'selector' || act === 'Invite');
  const reason: Reason = gravest.unread ?? `${from.source}-${category}`;
  const focus = from.focus ?? (message?.recipients.length || message?.body ? message : undefined);
  return {
    confirmation: category === 'delete' || category === 'unknown' ? 'confirm-destructive' : 'confirm',
    category,
    reason,
    explanation: explanations[reason],
    summary: ((addressed && describeMessage(message, act)) || gravest.summary) + more,
    effect: category === 'unknown' && !argumentsShowWrite ? 'unproven' : 'write',
    argumentsShowWrite,
    act,
    irreversible: category === 'delete',
    waivable:
      (category === 'send' || category === 'unknown') &&
      all.every((each) => each.category === category && !each.unread),
    ...(focus && { focus }),
  };
}
