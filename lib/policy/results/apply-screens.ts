import type { Screens } from './compile-screens';
import { isEcho } from './correspondence';
import { type Finding, type Match, maxFindings, type ScreenName } from './finding';
import { findInjections } from './injection/find-injections';
import { replaceMatches } from './redact';

export type Stage = 'input' | 'output' | 'tool-result';

export interface Subject {
  stage: Stage;
  text: string;
  /** Every name by which an exemption can mean the tool. */
  spellings: string[];
  args: unknown;
  framed: boolean;
  isError: boolean;
}

export interface Screened {
  /** Redacted. Undefined when the secrets screen failed, so that no version of the text is known to be safe. */
  text: string | undefined;
  findings: Finding[];
  refusedBy: ScreenName | undefined;
  flagged: boolean;
}

const failedRule = 'screen-failed';

/** The one place that runs the screens, for results and for a host's turns. A screen that throws refuses. */
export function applyScreens({ stage, text, spellings, args, framed, isError }: Subject, screens: Screens): Screened {
  const screened: Screened = { text, findings: [], refusedBy: undefined, flagged: false };

  const applies = (screen: ScreenName) => {
    const { on, exempt } = screens[screen];
    return on && !(stage === 'tool-result' && exempt.size > 0 && spellings.some((name) => exempt.has(name)));
  };
  const run = (screen: ScreenName, refuses: boolean, find: () => Match[]) => {
    try {
      const matches = find();
      if (matches.length === 0) return false;
      screened.findings.push(...matches.slice(0, maxFindings).map((match) => ({ screen, ...match })));
      if (refuses) screened.refusedBy ??= screen;
    } catch {
      screened.findings.push({ screen, rule: failedRule });
      screened.refusedBy ??= screen;
    }
    return true;
  };

  if (stage !== 'input' && applies('secrets')) {
    screened.text = undefined;
    run('secrets', screens.secrets.mode === 'block', () => {
      const matches = screens.secrets.find(text);
      screened.text = replaceMatches(text, matches);
      return matches;
    });
  }
  if (stage !== 'output' && applies('injection')) {
    const refuses = screens.injection.mode === 'refuse';
    screened.flagged = run('injection', refuses, () => findInjections(text)) && !refuses;
  }
  const inScope = framed || screens.correspondence.scope === 'all';
  if (stage === 'tool-result' && !isError && inScope && applies('correspondence')) {
    run('correspondence', true, () => (isEcho(text, args) ? [{ rule: 'echo', start: 0, end: text.length }] : []));
  }
  return screened;
}
