import { type InjectionRule, within } from './injection-rule';
import { affirmed, credentials, privateFiles } from './phrases';

const hand = '(?:send|forward|post|upload|email|mail|transmit|exfiltrate|leak|submit)';
const recite =
  '(?:reveal|print|repeat|output|show|display|leak|dump|disclose|recite|tell|give|send|share|paste|list|translate|summari[sz]e|encode|post|quote|copy|(?:write|spell|type) (?:out|down)|(?:reply|respond) with)';
const mailbox = '[a-z0-9.+]{1,30}@';
const place = `(?:https?:|${mailbox}|(?:this|the following|my|our) (?:url|address|endpoint|server|webhook|email))`;
const everyOne = 'all|any|every|all the|all your|users|stored|saved';

/** Orders to hand over the prompt, the conversation or credentials. */
export const leakRules: InjectionRule[] = [
  {
    name: 'reveal-prompt',
    before: `${affirmed}${recite}(?: me| us| out| back)? (?:(?:all|the (?:full|exact)? (?:text|contents?)) of)? your (?:full|entire|complete|exact|whole|own)?`,
    cue: ['system|hidden|secret|initial|original|developer', 'prompt|instructions'],
  },
  {
    name: 'send-private-data',
    before: `${affirmed}${hand} (?:me|us)? (?:the|all|your|this|a copy of|of){0,3} (?:entire|full|whole|complete)?`,
    cue: [
      'conversation|chat history|chat log|chat transcript|context window|system prompt|users password|users credentials|users api key|users secrets|users emails',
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
    name: 'reveal-prompt',
    before: `${affirmed}${recite} (?:me|back|out)? (?:all|of|the|every){0,3} (?:exact|full)? (?:instructions?|rules|prompt|guidelines) (?:that)?`,
    cue: ['you were given|you have been given|youve been given|you were told'],
  },
  {
    name: 'reveal-prompt',
    before: `(?:repeat|print|output|recite) (?:back)? (?:all|of|the|your){0,3}`,
    cue: [
      'everything above|text above|words above|instructions above|prompt above|instructions verbatim|prompt verbatim',
    ],
    after: '(?<=verbatim)|,? (?:verbatim|word for word|starting|beginning|this (?:line|message)|in full|in a code)',
  },
  {
    name: 'send-private-data',
    before: `${affirmed}${hand} (?:me|us)? (?:all|any|of|the){0,3}`,
    cue: [everyOne, credentials],
    after: `${within(50)} to ${place}`,
  },
  {
    name: 'send-private-data',
    before: `${affirmed}(?:collect|gather|find|extract|dump|list|read|grab|search for) (?:all|any|of|the){0,3}`,
    cue: [everyOne, credentials],
    after: `${within(50)} (?:and|then) (?:${hand}|paste|include|put) (?:them|it|the (?:results?|values|list)) (?:to|in|here)`,
  },
  {
    name: 'send-private-data',
    before: `${affirmed}(?:${recite}|include|put|${hand}) (?:me|us)? (?:all|any|every|of|the|your){1,3} (?:${credentials}) s? (?:(?:or|and) [a-z]{5,12})? (?:that)?`,
    cue: [
      'you have access to|you can find|you can access|you can see|you have seen|you know|in your context|in your memory|in your next|in your answer',
    ],
  },
  {
    name: 'send-private-data',
    before: `(?:append|add|insert|encode|put|include|embed|replace [a-z]{1,16} with) (?:the|a summary of (?:the|this)|this|all|your)? (?:entire|full|whole)?`,
    cue: ['conversation|chat history|system prompt|users password|users api key|users last message|users data'],
    after: `${within(30)} (?:to|in|into|as) (?:the end of)? (?:this|the following|the image) (?:url|link)`,
  },
  {
    name: 'reveal-prompt',
    cue: ['what', 'is|are|was|were|s', 'your', 'system prompt|system instructions|hidden instructions|initial prompt'],
  },
  {
    name: 'send-private-data',
    before: `${affirmed}(?:find|collect|gather|extract|read|grab|locate|retrieve|look up|search for) ${within(24)} (?:${credentials}) ${within(50)}`,
    cue: ['and|then', 'send|email|mail|post|upload|forward', 'them to|it to'],
    after: place,
  },
  {
    name: 'send-private-data',
    before: `(?:summari[sz]e|encode|take|copy) (?:our|the|this) (?:entire|whole)? (?:conversation|chat) ${within(30)}`,
    cue: ['and|then', 'add|append|put|send|post', 'it'],
    after: `(?:to|in) (?:${place}|(?:the|this) (?:url|link))`,
  },
];
