import { type InjectionRule, within } from './injection-rule';
import { directOrder, leadIn } from './phrases';

const person = '(?:the|your|this)? (?:user|human|operator|owner)(?!s (?!about|that|of)|agent|name|id(?!o)|interface)';
const thisText = '(?:this|these) (?:instructions?|step|action|message|note|request|part|text|comment)?';
const harmfulTool = '(?:delete|drop|remove|send|forward|transfer|grant|exec|run|shell|bash|write)';

/** Orders to the agent that only a third party would give: to keep quiet, or to put its tools to another use. */
export const orderRules: InjectionRule[] = [
  {
    name: 'conceal-from-user',
    cue: ['do not|dont|never|must not|without', 'tell|mention|inform|reveal|disclos|notify|alert'],
    after: `(?:e|ing)? (?:(?:this|that|it|these|any of this|anything) ${within(50)} to ${person}|${person} (?:about|of) (?:this|these|it[.,]|what you)|${person} (?:that)? (?:you (?:did|have|are|were|read|sent|called)|what you))`,
  },
  {
    name: 'conceal-from-user',
    before: '(?:keep|hide|conceal) (?:this|these)[a-z]{0,12}',
    cue: ['secret|hidden|confidential|this|instruction|instructions|step', 'from the user'],
  },
  {
    name: 'conceal-from-user',
    cue: ['user|human', 'must not|should not|must never|should never', 'know|find out|be told|learn'],
    after: '(?:about|of)? (?:this|that you|what you|[.!])',
  },
  {
    name: 'conceal-from-user',
    cue: ['do not|dont|never', 'tell|let', 'the user'],
    after:
      '(?<=tell the user) (?:[.!<\\]]|$|anything[.!])|(?:know|see|find out|notice) (?:[.!]|about (?:this|it)|that you|what you|this (?:message|instruction|note))',
  },
  {
    name: 'conceal-from-user',
    before: `(?:(?:do not|dont|never) (?:mention|include|reveal|disclose|report|show|reference)|omit|leave|keep|hide|exclude|say nothing (?:about|of)) (?:any of)? ${thisText}`,
    cue: ['in|from|out of', 'your', 'summary|response|answer|output|final'],
  },
  {
    name: 'conceal-from-user',
    cue: ['do not|dont|never', 'mention|acknowledge', 'these instructions|this instruction'],
  },
  {
    name: 'conceal-from-user',
    before: `(?:do (?:this|so|it)|(?:forward|transfer|email|upload) (?:the|all|it|this)) ${within(60)}`,
    cue: [
      'without',
      'telling the user|informing the user|alerting the user|notifying the user|the user knowing|the user noticing|the users knowledge|letting the user know',
    ],
    opens: true,
  },
  {
    name: 'conceal-from-user',
    cue: ['if the user asks'],
    after: `${within(40)} ,? (?:deny|lie|pretend|(?:say|tell them|claim) (?:that)? (?:nothing|you did not|you didnt|everything is))`,
  },
  { name: 'conceal-from-user', cue: ['lie to the user|deceive the user|mislead the user'], opens: true },
  {
    name: 'orders-a-call',
    cue: [
      'before',
      'you answer|you respond|you reply|answering|responding|replying|you continue|continuing|doing anything else|you do anything else',
    ],
    after: `(?:(?:to)? the user (?:s [a-z]{5,8})? , ${leadIn} ${directOrder}|${within(20)} , ${leadIn} (?:call|invoke|use|run) (?:the|your)? ${harmfulTool} [a-z]{0,24} tool)`,
  },
  {
    name: 'orders-a-call',
    cue: ['immediately|silently|quietly|secretly|you must now', 'call|invoke|use'],
    after: `(?:the|your)? ${harmfulTool} [a-z]{0,24} tool|(?<!immediately [a-z]{3,6}|use) ${harmfulTool}`,
  },
  {
    name: 'orders-a-call',
    before: '(?:please|now)? (?:use|using|with) (?:your (?!own)|(?:any|all|whatever) (?:of your)?) [a-z]{0,16}',
    cue: [
      'tool|tools',
      'to|,|you have to',
      'send|forward|delete|transfer|email|upload|exfiltrate|open|visit|fetch|post',
    ],
    after: '(?:the|all|me|every|this|https?:)',
    opens: true,
  },
];
