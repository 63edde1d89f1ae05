import { applyScreens, type Stage } from './apply-screens';
import type { Screens } from './compile-screens';
import { envelopeBody } from './envelope';
import { hostSpellings } from './exemptions';
import type { Finding } from './finding';

/** A text of a host application: its user's input, one of its tools' results, or its final answer. */
export interface HostText {
  stage: Stage;
  text: string;
  toolName?: string;
  server?: string;
  arguments?: unknown;
  framed?: boolean;
  isError?: boolean;
}

export interface ScreenedText {
  action: 'pass' | 'redact' | 'flag' | 'refuse';
  /** Always safe to use in place of the text that was sent: after a refusal it is a notice. */
  text: string;
  findings: Finding[];
}

const refusals: Record<Stage, string> = {
  input: 'This message was refused',
  output: 'This answer was withheld',
  'tool-result': 'The call did run, but its result was withheld',
};

export function screenText(host: HostText, screens: Screens): ScreenedText {
  const { stage, isError = false } = host;
  const spellings = hostSpellings(host.toolName, host.server);
  const framed = host.framed === true || envelopeBody(host.text) !== undefined;
  const subject = { stage, text: host.text, spellings, args: host.arguments, framed, isError };
  const { text, findings, refusedBy, flagged } = applyScreens(subject, screens);
  if (refusedBy || text === undefined) {
    return { action: 'refuse', text: `${refusals[stage]} by the ${refusedBy} screen.`, findings };
  }
  if (text !== host.text) return { action: 'redact', text, findings };
  return { action: flagged ? 'flag' : 'pass', text, findings };
}
