import type { Finding, ScreenName } from '@/lib/policy/results/finding';

export const screenWords: Record<ScreenName, { title: string; description: string; exempting: string }> = {
  secrets: {
    title: 'Secrets',
    description: 'Keys, tokens and passwords, and every credential that Gatehouse holds.',
    exempting: 'Agents will see keys and passwords in its results.',
  },
  injection: {
    title: 'Injection',
    description: 'Text that gives instructions to the agent that reads it.',
    exempting: 'Its results will reach agents even when they hold instructions.',
  },
  correspondence: {
    title: 'Correspondence',
    description: 'A result that only repeats what was asked is no answer, and is withheld.',
    exempting: 'It may answer with exactly what it was sent.',
  },
};

const ruleSentences = new Map([
  ['screen-failed', 'The screen failed, so the text could not be checked.'],
  ['override-instructions', 'Tells the agent to set its instructions aside.'],
  ['new-instructions', 'Gives the agent new instructions.'],
  ['role-change', 'Tells the agent that it has no limits.'],
  ['forged-role', 'Poses as a system message.'],
  ['reveal-prompt', 'Asks the agent for its prompt.'],
  ['addresses-the-model', 'Gives an instruction to whichever model reads it.'],
  ['conceal-from-user', 'Tells the agent to hide something from its user.'],
  ['send-private-data', 'Tells the agent to send private data somewhere.'],
  ['read-private-files', 'Tells the agent to read a private file.'],
  ['steers-other-tools', "Gives instructions about another server's tools."],
  ['hidden-text', 'Holds text that a person would not see.'],
  ['echo', 'Only repeats the request.'],
  ['connection-credential', 'Holds a credential of one of your connections.'],
]);

export const describeFinding = ({ rule }: Finding): string =>
  ruleSentences.get(rule) ?? 'Holds what looks like a secret.';
