import { readAction } from '@/lib/policy/classifier/action';
import { plain, type Reading, risky } from '@/lib/policy/classifier/evidence';
import { splitWords } from '@/lib/policy/classifier/words';
import { servicePrograms } from './programs';

const listing =
  /^(?:ps|images|tail|filter-log-events|freeze|is-active|is-enabled|plan|output|outdated|events|api-resources|cluster-info|can-i|current-context|--version|--help)$/;
const runsMore =
  /^(?:exec|run|ssh|scp|debug|attach|cp|mv|sync|rsync|api|apply|deploy|eval|config|alias|extension|plugin)$/;
const deeplyNested = /^(?:gcloud|aws|az|doctl|oci|gh|glab|stripe)$/;
const bringsMore =
  /^(?:--$|-f|-k|--(?:file|kustomize|kubeconfig|image|command|post-renderer|metadata|user-data|cli-input|flags-file))/;

/** A command such as `cloud sql instances delete x`. Undefined when the effect is not known. */
export function readNounVerb(program: string, args: readonly string[], shown: string): Reading | undefined {
  if (args.some((arg) => /^--(?:delete|prune|purge|force)(?:$|[=-])/.test(arg)))
    return risky('delete', `Delete or overwrite with ${shown}`, 'Run command');
  const words = args.filter((arg) => /^[A-Za-z][\w:-]*$/.test(arg) || listing.test(arg));
  // Whether an option takes a value is not known, so a verb that deletes counts wherever it stands.
  if (words.some((word) => /^(?:rb|unlink)$/i.test(word) || (!word.includes('_') && leadsWithDelete(word))))
    return risky('delete', `Delete with ${shown}`, 'Delete');
  const nouns: string[] = [];
  for (const [at, word] of args.slice(0, 64).entries()) {
    const next = args[at + 1] ?? '';
    const group =
      (word === 'config' && /^(?:list|view|get|current)/.test(next)) ||
      (word === 'run' && /^(?:gcloud|gh)$/.test(program));
    if (runsMore.test(word) && !group) return undefined;
    if (!words.includes(word) || /^-[^=]*$/.test(args[at - 1] ?? '') || group) continue;
    const { kind } = listing.test(word) ? { kind: 'read' } : readAction(splitWords(word), nouns);
    // `keys` lists them in a key-value store, and elsewhere heads a group of commands.
    if (
      kind === 'read' &&
      /^(?:keys|logs|snapshot|schema|version)$/.test(word) &&
      deeplyNested.test(program) &&
      /^[a-z]/.test(next)
    ) {
      nouns.push(word);
      continue;
    }
    if (kind === 'read')
      return args.some((arg) => /^--(?:kubeconfig|post-renderer)|^-out/.test(arg)) ? undefined : plain('read');
    const whole = kind === 'harmless' ? readAction([...nouns, ...splitWords(`${word} ${next}`)]).kind : kind;
    if (kind === 'access' || whole === 'access')
      return risky('access', `Change who may do what with ${shown}`, 'Change access');
    if (kind === 'send' || whole === 'send') return risky('send', `Send with ${shown}`, 'Send');
    if (kind === 'harmless')
      return (servicePrograms.has(program) || (word === 'restart' && !/npm$/.test(program))) &&
        !/^(?:install|upgrade)$/.test(word) &&
        !args.some((arg) => bringsMore.test(arg))
        ? plain('harmless')
        : undefined;
    // Only the large service programs nest their nouns deeply; elsewhere an unknown word is itself the command.
    const nests =
      deeplyNested.test(program) || /^(?:compose|container|image|volume|network|rollout|auth|state|repo)$/.test(word);
    if (kind !== 'unproven' || !nests) return undefined;
    nouns.push(...splitWords(word));
  }
  return undefined;
}

function leadsWithDelete(word: string): boolean {
  const words = splitWords(word);
  const { kind, verb } = readAction(words);
  return kind === 'delete' && (verb === words[0] || word.includes(':') || words[0] === 'batch');
}
