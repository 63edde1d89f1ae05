import { plain, type Reading, risky } from '@/lib/policy/classifier/evidence';
import { wordSet } from '@/lib/policy/classifier/words';

const looking = wordSet(`status log diff show blame shortlog describe grep rev-parse rev-list ls-files ls-tree cat-file
  merge-base show-ref whatchanged for-each-ref check-ignore ls-remote count-objects version --version`);
const harmless = wordSet('add commit fetch pull push merge switch init clone cherry-pick revert mv');

/** With such an argument, a subcommand loses work. */
const losing = new Map<string, RegExp>([
  ['push', /^(?:-[^-]*[fd]|--(?:for|de|mi|pru)|[+:])/],
  ['reset', /^--(?:h|me|k)/],
  ['checkout', /^(?:--$|\.$|-[^-]*[fB]|--f)/],
  ['switch', /^(?:-[^-]*[fC]|--(?:f|di))/],
  ['branch', /^(?:-[^-]*[dDMCf]|--(?:d|forc))/],
  ['tag', /^(?:-[^-]*[df]|--(?:d|forc))/],
  ['stash', /^(?:drop|clear)$/],
  ['reflog', /^(?:expire|delete|drop)$/],
  ['remote', /^(?:remove|rm|prune)$/],
  ['worktree', /^(?:remove|prune)$/],
]);

const listings =
  /^(?:(?:stash|remote|worktree|reflog|submodule) (?:list|show|get-url|status)\b|config (?:--(?:global|local) )?(?:--list$|-l$|(?:--get )?\w+\.[\w.]+$))/;

/** Options that make git run a program or write a file. */
const escaping = /^(?:--(?:ou|ext-|exe|upl|rece|op|conf|templ)|-O|ext::)/;

/** Undefined when the effect is not known. `shown` is the command as a summary quotes it. */
export function readGit(args: readonly string[], shown: string): Reading | undefined {
  let at = 0;
  while (args[at] === '-C' || args[at] === '--no-pager') at += args[at] === '-C' ? 2 : 1;
  const [name = '', ...rest] = args.slice(at);
  const unstages = name === 'restore' && rest.includes('--staged') && !rest.some((arg) => /^(?:--w|-[^-]*W)/.test(arg));
  if (name === 'clean' && /^(?:-[dx]*n[dx]*|--dry-run)$/.test(rest.join(' '))) return plain('read');
  const always = /^(?:clean|rm|restore|filter-branch|prune)$/.test(name) && !unstages;
  if (always || rest.some((arg) => losing.get(name)?.test(arg)))
    return risky('delete', `Discard files or history with ${shown}`, 'Discard');
  if (rest.some((arg) => escaping.test(arg) || (name === 'clone' && /^-[^-]*[uc]/.test(arg)))) return undefined;
  if (looking.has(name)) return plain('read');
  if (
    /^(?:branch|tag|remote|reflog)$/.test(name) &&
    rest.every((arg) => /^(?:-[avrl]+|--(?:list|all|show-current))$/.test(arg))
  )
    return plain('read');
  if (listings.test(`${name} ${rest.join(' ')}`)) return plain('read');
  // `checkout name` may name a file, whose changes it would discard.
  const moves =
    /^(?:branch|tag|stash|reset)$/.test(name) ||
    (name === 'checkout' && /^(?:-b |(?:main|master|develop)$)/.test(rest.join(' ')));
  return harmless.has(name) || moves || unstages ? plain('harmless') : undefined;
}
