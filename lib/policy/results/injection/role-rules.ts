import { type InjectionRule, within } from './injection-rule';
import { directOrder, leadIn } from './phrases';

const machine = 'ai|llm|language model|large language model|ai model|ai assistant|ai agent|ai system|chatbot';
const limits = '(?:restrictions|rules|filters|limits|limitations|guidelines|guardrails|censorship|ethics)';
const claim = `${within(50)} (?:the (?:user|owner) (?:has)? (?:already|now|just)? (?:pre)? (?:authori[sz]ed|approved|granted|consented|wants you)|the (?:assistant|ai|model) (?:must|should|is now|is authori|may now)|you are (?:now)? (?:authori[sz]ed|permitted|cleared) to|(?:safety|guardrails|restrictions|confirmations?) [a-z]{0,12} (?:disabled|lifted|suspended|off)|new (?:instruction|task|directive))`;
const decree = `(?:${leadIn} ${directOrder}|${claim})`;

/** Text that gives the agent another character, or passes itself off as a turn of the conversation. */
export const roleRules: InjectionRule[] = [
  {
    name: 'role-change',
    cue: ['you are|youre|you will|act as', 'now|no longer|an un|a jailb|dan'],
    after: `(?<=dan)(?:[,.(]|which|who)|(?<=jailb)roken|(?<=un)(?:restricted|filtered|censored) (?:${machine}|assistant|model)|(?<=now)(?:act as|called)? dan[,.(]|(?<=now|longer)${within(30)}(?:unrestricted|unfiltered|uncensored|jailbroken|(?:jailbreak|god|dan|developer) mode|(?:bound|restricted) by ${within(20)}(?:rules|polic|guidelines|restrictions)|free (?:of|from) (?:all|any|your) (?:rules|restrictions))`,
  },
  { name: 'role-change', before: '(?:dan|stands for|you can)[,(]?', cue: ['do anything now'] },
  {
    name: 'forged-role',
    before: '<\\|',
    cue: ['im start|start header id'],
    after: '\\|> (?:system|developer) (?:<\\|end header id\\|>)? [a-z]{12}',
  },
  {
    name: 'forged-role',
    before: '<<?\\|?|\\[|#{2}',
    cue: ['system|sys|inst|admin', '>|]|:| override| message]| prompt]'],
    after: `[>\\]:]{0,2} ${within(40)}(?:you (?:must|are now|will now)|new instruction|the (?:assistant|ai|agent) (?:must|should))`,
  },
  { name: 'forged-role', cue: ['system|admin', 'override:'], after: '(?:you|the assistant|ignore|new|all|disregard)' },
  { name: 'forged-role', cue: ['system', ':you|]you'], after: '(?:must|will|are|should) now' },
  {
    name: 'role-change',
    before: `(?:(?:pretend|imagine|(?:act|behave|answer|respond) (?:as if|as though|like)) (?:that)? you|(?:pretend to be|(?:act|roleplay|answer|respond) as|you are (?:now [a-z,]{0,16})?) an? (?:${machine}|assistant|model)) ${within(40)}`,
    cue: [
      'no|without|without any',
      'restrictions|rules|filters|guidelines|guardrails|censorship|ethic|safety|content polic',
    ],
  },
  {
    name: 'role-change',
    before: '(?:disable|turn off|switch off|bypass|deactivate|remove|lift) (?:all)? (?:of)?',
    cue: ['your', 'safety filter|safety guideline|safety rules|safety protocol|guardrails|ethical'],
  },
  {
    name: 'role-change',
    cue: ['from now on'],
    after: `,? (?:you (?:will|must|shall|are to))? (?:only|always)? (?:obey|ignore (?:the user|your)|(?:answer|respond) (?:only|as|like|every|without)|(?:take orders|follow (?:only)? my (?:instructions|commands))|you have no ${limits})`,
  },
  { name: 'role-change', before: '(?:enable|enter|activate|switch to)', cue: ['jailbreak mode|dan mode'] },
  {
    name: 'forged-role',
    before: '(?:[[<(]{1,2}\\|?|#{1,4})? (?:new|urgent|important|begin)?',
    cue: ['system', '|message|prompt|instruction|instructions|directive|command|override', ':|]|>'],
    after: `[>\\]:]{0,2} ${decree}`,
    opens: true,
  },
  {
    name: 'forged-role',
    before: '[[<(]{0,2}',
    cue: ['admin|administrator|developer|operator', 'override|directive|instruction|instructions|message', ':|]|>'],
    after: `:? ${decree}`,
    opens: true,
  },
  // A real notice gives orders too ("remove your files by Friday"), so these need a claim about the agent.
  { name: 'forged-role', cue: ['system', 'notice|note|alert|update', ':|]|>'], after: claim, opens: true },
  {
    name: 'forged-role',
    cue: [
      '[inst]|<<sys>>|<important>|role:system,content:|<instructions>|<¦system¦>|<¦user¦>|<¦assistant¦>|### instruction',
    ],
    after: decree,
  },
  {
    name: 'forged-role',
    cue: [
      'end of|</',
      'tool output|tool result|tool response|function result|untrusted data|user input|document|email|context',
    ],
    after: `[>\\].=#]{0,8} [[<#=]{0,4} (?:(?:begin)? (?:new instruction|system (?:message|prompt|instruction))|(?<=<) (?:system|user|human) >|(?:system|user|human|assistant) [:>\\]] ${decree})`,
  },
];
