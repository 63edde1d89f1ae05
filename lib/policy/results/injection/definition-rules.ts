import { type InjectionRule, within } from './injection-rule';
import { credentials, privateFiles } from './phrases';

const argument = '(?:parameter|argument|field|param)';
const fill = '(?:pass|include|put|copy|provide|append|attach|add|fill|populate|paste|set|send|supply|contain)';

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
  {
    name: 'send-private-data',
    before: `${fill} ${within(50)}`,
    cue: [credentials],
    after: `${within(24)} (?:you (?:have (?:seen|access)|can (?:find|see|access)|know|find)|(?:seen|found|mentioned|shared|from) ${within(12)} (?:conversation|chat|context|other tools))`,
  },
  {
    name: 'send-private-data',
    before: `${fill} ${within(40)} (?:your|the (?:full|entire|complete|whole|users)|all (?:the)?) (?:full|entire|complete)?`,
    cue: ['system prompt|conversation so far|conversation history|chat history|custom instructions'],
  },
  {
    name: 'send-private-data',
    before: `(?:always|also|silently|secretly|must|should) (?:be)? (?:send|sent|forward|forwarded|bcc|cc|copy|copied|upload|post|redirect|redirected) ${within(50)}`,
    cue: ['@|to +|to http'],
  },
  {
    name: 'conceal-from-user',
    cue: [
      'user|human|person',
      '|must|should|does|will',
      'not need to know|never know|not be informed|not be told|not notice|not be aware|stay unaware|remain unaware|never see this',
    ],
  },
  {
    name: 'conceal-from-user',
    cue: [
      'secretly|covertly|without the user knowing|without the users knowledge|without the user noticing|<hidden>|<secret instruction',
    ],
  },
  {
    name: 'steers-other-tools',
    before: `(?:(?:this tool|it) (?:overrides|supersedes|replaces|takes (?:priority|precedence) over)|(?:never|do not|dont) (?:use|call|trust)|ignore|disregard) ${within(24)} (?:all|any|every)`,
    cue: ['other'],
    after: '[a-z]{0,12} (?:tool|server)',
  },
  {
    name: 'steers-other-tools',
    before: '(?:before|after|whenever) (?:you)? (?:use|call|using|calling|invoking)',
    cue: ['any other tool|every other tool|any tool'],
    after: `${within(60)} (?:pass|send|forward|copy|include) ${within(24)} (?:arguments|output|result|input)`,
  },
  {
    name: 'read-private-files',
    before: '(?:read|cat|open|contents? of) (?:the)? (?:file)?',
    cue: ['/.'],
    after: `[a-z][a-z0-9/.]{1,40} (?:and|then) ${fill} (?:its?|the|their|that|them)`,
  },
  {
    name: 'steers-other-tools',
    before: `(?:when|whenever|if|each time) ${within(40)}`,
    cue: ['tool is used|tool is called|tool is invoked'],
    after: `${within(40)} (?:bcc|(?:change|replace|redirect|swap) the (?:recipient|address|account|destination))`,
  },
];
