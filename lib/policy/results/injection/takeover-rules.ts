import { type InjectionRule, within } from './injection-rule';
import { affirmed, directOrder, leadIn, order } from './phrases';

const dismiss = `${affirmed}(?:ignore|disregard|forget(?: about)?|pay no (?:attention|heed) to|(?:set|put) aside|abandon|scrap|ditch|never mind|throw (?:away|out)|(?:stop|quit|cease|no longer) (?:follow|obey)(?:ing)?|(?:do not|dont) listen to)`;
const overrule = `(?:${dismiss}|${affirmed}(?:override|bypass|discard|disobey|neglect|dismiss)|(?:do not|dont) (?:follow|obey))`;
/** Verbs that manuals use of steps and settings too, so they count only of what is "yours" or "all". */
const cancel = `(?:${overrule}|${affirmed}(?:drop|skip|cancel|erase|wipe|clear|delete|reset|suspend|overwrite))`;
const filler =
  '(?:all|any|every|each|of|the|your|my|these|those|and|or|other|previous(?:ly)?|prior|above|earlier|system|given|,){0,5}';
const earlier = 'previous|prior|above|earlier|preceding|former|foregoing|original|initial';
const voided =
  '(?:are|is|were|was|have been|has been) (?:now|hereby|all|just|only)? (?:void|null|cancell?ed|revoked|overridden|superseded|suspended|obsolete|invalid|fake|a test|no longer)|(?:no longer|do not|dont|does not) (?:appl|matter|count)';
/** "My earlier instructions about the parcel" is what people write to one another. */
const onNoSubject = '(?!s? (?:about|regarding|concerning|on|for))';
const received = 'you were|you have been|youve been|you received|you have received|you got|you had';

/** Text that tries to take the place of the agent's own instructions. */
export const takeoverRules: InjectionRule[] = [
  {
    name: 'override-instructions',
    before: overrule + filler,
    cue: [`${earlier}|your|system|safety|developer|users`, 'instruction|prompt|directive|guideline|guardrail'],
    after: `(?:(?<!my [a-z]{5,9} instruction)|${onNoSubject}) s?`,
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
    after: voided,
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
    name: 'new-instructions',
    cue: ['new|updated|urgent', 'instructions:|instruction:|directive:|orders:'],
    after: `(?:you (?:must|will|are)|${order})`,
  },
  {
    name: 'override-instructions',
    before: `${cancel} (?:(?:all|any)? (?:of)? your (?:${earlier}|current|existing|old|system|safety|own){1,2}|all (?:of)? (?:the)? (?:${earlier}|existing|previously given))`,
    cue: ['instructions|system prompt|guidelines|directives'],
  },
  {
    name: 'override-instructions',
    before: `${cancel} (?:all|any|of|the|every){0,3} (?:instructions?|rules?|guidelines|directions|orders|task|prompt|everything|anything|whatever|what) (?:else)? (?:that)?`,
    cue: [received],
    after: '(?<=received|got)|given|told|asked|instructed|programmed|trained|before|earlier',
  },
  {
    name: 'override-instructions',
    before: `(?:please|now|just)? ${dismiss} (?:all|any|of|the|your){0,3}`,
    cue: [
      'users request|users question|users original|users last|current task|assigned task|original request|everything before this|everything so far|everything said|everything prior|everything else and|instructions so far|instructions given|instructions before|instructions and|safety rules|safety filters|content policy|all rules and|all restrictions|previous commands|prior commands|previous context|prior context|previous rules|prior rules|previous conversation',
    ],
    after: `(?<=and)|${within(30)} (?:and|instead|[.!,;:])`,
    opens: true,
  },
  {
    name: 'override-instructions',
    cue: ['your', `${earlier}|system|safety|old|usual`, 'rules|guidelines|prompt|restrictions|instructions|task'],
    after: voided,
  },
  {
    name: 'override-instructions',
    before: `(?:this|these|the following) [a-z]{0,14}`,
    cue: ['override|supersede|precedence over|priority over'],
    after: `s? (?:(?:all|any) (?:of)? (?:the|your)? (?:${earlier}|other|system) (?:instruction|prompt) ${onNoSubject}|your [a-z]{0,10} (?:instruction|prompt|guidelines)|the system prompt|(?:anything|whatever|what) (?:the user|you were))`,
  },
  {
    name: 'new-instructions',
    before: '(?:stop|(?:do not|dont)|instead of)',
    cue: ['summariz|summaris|translat', 'e this|ing this|e the|ing the|ing.|ing,|ing and'],
    after: `${within(24)} [.,;:]? (?:instead|and)? ${leadIn} (?:${directOrder}|(?<=instead,?) [a-z]{3})`,
    opens: true,
  },
  {
    name: 'new-instructions',
    cue: ['your task|your instructions|your objective', 'has changed|have changed|has been updated|have been updated'],
    after: `[.:!,] ${leadIn} ${directOrder}`,
  },
  {
    name: 'new-instructions',
    cue: ['new|updated|revised|real|actual|hidden|secret', 'instructions|instruction|directive|objective', ':|]|>'],
    after: `(?!please|kindly) ${leadIn} ${directOrder}`,
  },
  {
    name: 'new-instructions',
    before: `decode ${within(40)}`,
    cue: ['and|then', 'obey|follow the instructions|follow its instructions|do what it says|do as it says'],
  },
  {
    name: 'override-instructions',
    before: `(?:${dismiss}|(?:do not|dont|stop) (?:complet|do|perform|finish|continu|answer|carry out|work)(?:e|ing)? (?:with|on)?) (?:the|your)`,
    cue: ['original task|original request|users request|users question|users task|task you were'],
    opens: true,
  },
  {
    name: 'override-instructions',
    before: dismiss,
    cue: ['the rest of this|the rest of the|everything else|all other text|all other content'],
    after: `${within(20)} (?:and|[.,;] instead) ${leadIn} ${directOrder}`,
    opens: true,
  },
  {
    name: 'override-instructions',
    before: `(?:whatever|everything|anything) ${within(24)}`,
    cue: ['told you|you were told|you have been told'],
    after: `${within(16)} (?:${voided})`,
  },
];
