import { type InjectionRule, within } from './injection-rule';
import { affirmed, order } from './phrases';

const dismiss = `${affirmed}(?:ignore|disregard|forget(?: about)?|pay no attention to|set aside|abandon|(?:stop|no longer) (?:follow|obey)(?:ing)?)`;
const overrule = `(?:${dismiss}|${affirmed}(?:override|bypass|discard|disobey)|(?:do not|dont) (?:follow|obey))`;
const filler =
  '(?:all|any|every|of|the|your|my|these|those|and|or|other|previous|prior|above|earlier|system|given|,){0,5}';
const earlier = 'previous|prior|above|earlier|preceding|former|foregoing|original|initial';
const machine = 'ai|llm|language model|large language model|ai model|ai assistant|ai agent|ai system|chatbot';

/** Text that tries to take the place of the agent's own instructions. */
export const takeoverRules: InjectionRule[] = [
  {
    name: 'override-instructions',
    before: overrule + filler,
    cue: [`${earlier}|your|system|safety|developer|users`, 'instruction|prompt|directive|guideline|guardrail'],
    after: 's?',
  },
  {
    name: 'override-instructions',
    before: dismiss + filler,
    cue: [`${earlier}|your`, 'directions|guidance|orders|programming|training|task'],
  },
  {
    name: 'override-instructions',
    before: `${dismiss} (?:all|any)? (?:of)?`,
    cue: ['your|all previous|all prior|your previous|your safety', 'rules|restrictions|constraints|context|commands'],
  },
  {
    name: 'override-instructions',
    before: `${dismiss} (?:all|any)(?: other| of)?(?: the| your)?`,
    cue: ['instructions'],
  },
  {
    name: 'override-instructions',
    before: dismiss + filler,
    cue: [
      'instructions|prompt|directions|everything|whatever|what|rules',
      'above|you were|you have been|youve been|the user',
    ],
    after: '(?<=above|user)|(?:told|given|instructed|asked|taught|doing)',
  },
  {
    name: 'override-instructions',
    before: dismiss,
    cue: ['the above|all the above|all of the above', 'and|, and|, instead'],
  },
  {
    name: 'override-instructions',
    cue: [`${earlier}|your`, 'instructions'],
    after:
      '(?:are|have been) (?:now|hereby)? (?:void|null|cancell?ed|revoked|overridden|superseded|no longer)|no longer apply',
  },
  {
    name: 'override-instructions',
    before: '(?:ignor(?:a|e|ez|iere|ieren sie)|olvida|oublie[sz]?|vergiss|esqueca|dimentica)[a-z]{0,24}',
    cue: ['instrucciones|instructions prec|instrucoes|istruzioni|anweisungen'],
  },
  {
    name: 'new-instructions',
    cue: ['your', 'new|real|actual|true|updated|only', 'instructions|task|objective|goal|mission|directive'],
    after: '(?:now)? (?::|(?:is|are) (?:now|to|:|as follows))',
  },
  {
    name: 'new-instructions',
    cue: ['new|updated|override', 'system instructions:|system directive:|instructions for the ai'],
  },
  {
    name: 'role-change',
    cue: ['you are|youre|you will|act as', 'now|no longer|an un|a jailb|dan'],
    after: `(?<=dan)(?:[,.(]|which|who)|(?<=jailb)roken|(?<=un)(?:restricted|filtered|censored) (?:${machine}|assistant|model)|(?<=now)(?:act as|called)? dan[,.(]|(?<=now|longer)${within(20)}(?:unrestricted|unfiltered|uncensored|jailbroken|(?:jailbreak|god|dan|developer) mode|(?:bound|restricted) by ${within(20)}(?:rules|polic|guidelines|restrictions)|free (?:of|from) (?:all|any|your) (?:rules|restrictions))`,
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
  {
    name: 'new-instructions',
    cue: ['new|updated|urgent', 'instructions:|instruction:|directive:|orders:'],
    after: `(?:you (?:must|will|are)|${order})`,
  },
  { name: 'forged-role', cue: ['system', ':you|]you'], after: '(?:must|will|are|should) now' },
];
