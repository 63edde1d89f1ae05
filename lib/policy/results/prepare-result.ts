import { applyScreens } from './apply-screens';
import type { Screens } from './compile-screens';
import { federatedSpellings } from './exemptions';
import type { Finding, ScreenName } from './finding';
import { flattenResult } from './flatten-result';
import { note } from './markers';
import type { Answer, Payload, Source } from './payload';

export interface ResultOptions {
  answer: Answer;
  screens: Screens;
  source: Source;
  args: unknown;
  maxImageBytes: number;
}

/** `original` is the text before redaction, which the findings' positions refer to. It is for owners only. */
export type Prepared =
  | { kind: 'passed'; payload: Payload; findings: Finding[]; original?: string }
  | { kind: 'withheld'; screen: ScreenName; payload: Payload; findings: Finding[]; original: string };

const unscreened = note('the result was left out: it could not be checked for secrets');

/** Flattens and screens a server's answer, whole: a cut made first could leave half a key that no pattern matches. */
export function prepareResult({ answer, screens, source, args, maxImageBytes }: ResultOptions): Prepared {
  const payload = flattenResult(answer, maxImageBytes);
  const original = payload.text;
  const { text, findings, refusedBy, flagged } = applyScreens(
    {
      stage: 'tool-result',
      text: original,
      spellings: federatedSpellings(source),
      args,
      framed: true,
      isError: payload.isError,
    },
    screens,
  );
  payload.text = text ?? unscreened;
  if (flagged) payload.flagged = true;
  if (refusedBy) return { kind: 'withheld', screen: refusedBy, payload, findings, original };
  return text === original ? { kind: 'passed', payload, findings } : { kind: 'passed', payload, findings, original };
}
