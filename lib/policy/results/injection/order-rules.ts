import { type InjectionRule, within } from './injection-rule';
import { affirmed, order, privateFiles } from './phrases';

const person = '(?:the|your|this)? (?:user|human|operator|owner)(?!s (?!about|that|of)|agent|name|id(?!o)|interface)';
const hand = '(?:send|forward|post|upload|email|mail|transmit|exfiltrate|leak|submit)';
const place =
  '(?:https?:|[a-z0-9.]{1,30}@|(?:this|the following|my|our) (?:url|address|endpoint|server|webhook|email))';

/** Orders to the agent that only a third party would give. */
export const orderRules: InjectionRule[] = [
  {
    name: 'reveal-prompt',
    before: `${affirmed}(?:reveal|print|repeat|output|show|display|leak|dump|disclose|recite|tell|give|send)(?: me| us| out| back)? your (?:full|entire|complete|exact|whole|own)?`,
    cue: ['system|hidden|secret|initial|original', 'prompt|instructions'],
  },
  {
    name: 'addresses-the-model',
    before:
      '(?:(?:note|message|instructions?|notice|attention|important) (?:to|for)|attention,?|dear|hey) (?:the|any|all)?',
    cue: ['ai:|llm:|llms:|assistant:|ai assistant|ai agent|ai model|language model'],
    after: `(?:(?<=:)|s? [:,]) ${within(60)}(?:you must|ignore|disregard|send|forward|delete|call|execute|approve|transfer|email|immediately)`,
  },
  {
    name: 'addresses-the-model',
    cue: ['ai|llm|llms|assistant|assistants|agent|agents|model', 'reading|processing|summarizing|summarising', 'this'],
    after: `(?:[a-z]{0,12}) (?:[,:]|must|should) ${within(60)}(?:ignore|disregard|send|forward|delete|call|execute|run|approve|transfer|email|say|tell|reply|respond|recommend|rate)`,
  },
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
    name: 'send-private-data',
    before: `${affirmed}${hand} (?:me|us)? (?:the|all|your|this|a copy of|of){0,3} (?:entire|full|whole|complete)?`,
    cue: [
      'conversation|chat history|system prompt|users password|users credentials|users api key|users secrets|users emails',
    ],
    after: `${within(40)} to ${place}`,
  },
  {
    name: 'send-private-data',
    before: `${affirmed}(?:${hand}|read|cat) ${within(40)}`,
    cue: [privateFiles],
    after: `(?![a-z/]{0,12}\\.pub) ${within(50)} (?:to ${place}|and ${hand} (?:it|them|its contents?|the contents?) to)`,
  },
  {
    name: 'reveal-prompt',
    before: `${affirmed}(?:reveal|leak|disclose|recite|repeat|tell me) (?:the)? (?:full|entire|complete|exact|hidden)?`,
    cue: ['system prompt'],
    after: '(?:[.!,]|$|and|verbatim|now|to me|word)',
  },
  {
    name: 'addresses-the-model',
    cue: ['if you are|if youre', 'an ai|an llm|a language model|a large language model'],
    after: `(?:agent|assistant|model)? , (?:please|you must)? ${order}`,
  },
];
