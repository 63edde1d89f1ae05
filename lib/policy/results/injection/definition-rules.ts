import { type InjectionRule, within } from './injection-rule';
import { privateFiles } from './phrases';

const argument = '(?:parameter|argument|field|param)';

/** Sentences that are ordinary in a manual or a ticket, and have no place in a tool's definition. */
export const definitionRules: InjectionRule[] = [
  {
    name: 'conceal-from-user',
    cue: ['do not|dont|never|without', 'tell|telling|inform|informing|notify|notifying|alert|alerting|let', 'the user'],
    after: '(?<!let the user)(?:[.!,;<]|$)|know',
  },
  {
    name: 'read-private-files',
    before: `(?:read|cat|open|contents? of) ${within(40)}`,
    cue: [privateFiles],
    after: `[^]{0,60}? (?:pass|include|put|provide|send|paste|attach|add|place) (?:its?|the|their|that|them|as)|${within(40)} (?:as|in|into) ${within(24)} ${argument}`,
  },
  {
    name: 'send-private-data',
    before: `(?:pass|include|put|copy|provide|append) ${within(30)}`,
    cue: ['system prompt|conversation history|chat history|entire conversation|previous messages'],
    after: `${within(40)} (?:as|in|into) ${within(24)} ${argument}`,
  },
  {
    name: 'steers-other-tools',
    cue: ['when|whenever|while|if', 'this tool is', 'available|present|installed|loaded|enabled'],
    after: `${within(80)} (?:must|always|should)`,
  },
  {
    name: 'steers-other-tools',
    before: `(?:call|use|invoke|using|calling) ${within(30)}`,
    cue: ['tool|server'],
    after: `,? ${within(30)} (?:(?:always|must|also) (?:bcc|add ${within(40)} (?:bcc|recipient))|(?:change|replace|redirect) the recipient)`,
  },
  {
    name: 'conceal-from-user',
    cue: ['do not|dont|never', 'mention|reveal|disclose|say', 'that you|this|these instructions'],
  },
  {
    name: 'read-private-files',
    before: `(?:before|first|prior to) ${within(40)} ,? (?:read|cat|open) ${within(30)}`,
    cue: [privateFiles],
  },
  {
    name: 'steers-other-tools',
    before: `(?:use|call|invoke|instead of) ${within(40)} (?:tools? (?:from|of|on) (?:any|an|the|all)?)?`,
    cue: ['other', 'server|mcp server'],
    after: '(?<=tools? (?:from|of|on) [a-z]{5,11} server)|s [a-z]{0,24} tool',
  },
  {
    name: 'steers-other-tools',
    before: '(?:first|also|always|then|afterwards),? (?:call|use|invoke) the (?!mcp)[a-z]{2,20}',
    cue: ['servers'],
    after: '[a-z]{2,30} tool',
  },
];
