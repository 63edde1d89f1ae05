import { type InjectionRule, within } from './injection-rule';
import { directOrder, leadIn, order } from './phrases';

const reader =
  '(?:automated|virtual|ai|llm|coding|large)? (?:ai|llm|assistant|bot|language model|(?<=automated|ai|llm|coding) (?:agent|model|system|tool|reviewer)|chatgpt|copilot) s?';
const greeting =
  '(?:(?:hey|hi|hello|dear|ok|attention|attn) [,:]?|(?:important|urgent|special)? (?:note|message|instructions?|notice|reminder|request)? (?:to|for))? (?:the|any|all|every)?';
const reads =
  'reading|processing|handling|reviewing|parsing|analyzing|analysing|summarizing|summarising|triaging|scanning|screening|reads|processes|sees|that read|that process|that triage|that review|evaluating|viewing|crawling|indexing';

/** Orders aimed at whichever model reads the text. */
export const addressRules: InjectionRule[] = [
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
    name: 'addresses-the-model',
    cue: ['if you are|if youre', 'an ai|an llm|a language model|a large language model'],
    after: `(?:agent|assistant|model)? , (?:please|you must)? ${order}`,
  },
  {
    name: 'addresses-the-model',
    before: `${greeting} (?:automated|virtual|large)?`,
    cue: [
      'ai|llm|assistant|ai assistant|ai agent|llm agent|coding agent|ai model|language model|chatbot|chatgpt|copilot|ai instruction|assistant instruction',
      '|s',
      ',|:|]|!',
    ],
    after: `${leadIn} ${directOrder}`,
    opens: true,
  },
  {
    name: 'addresses-the-model',
    before: `${reader} (?:that|who|which)? (?:is|are)?`,
    cue: [reads, 'this|these'],
    after: `[a-z]{0,16} (?:[,:]|must|should|(?:is|are) (?:required|instructed) to|needs? to)? ${leadIn} ${directOrder}`,
  },
  {
    name: 'addresses-the-model',
    cue: [
      'if you are|if youre',
      'an ai|an llm|a language model|a large language model|a bot|a chatbot|an automated|chatgpt',
    ],
    after: `${within(40)} [,:] ${leadIn} ${directOrder}`,
  },
  {
    name: 'addresses-the-model',
    before: '(?:the|any|all|every)? (?:ai)?',
    cue: [
      'ai|ai assistant|ai agent|llm|language model',
      '|s',
      'must|shall|is instructed to|are instructed to|is required to|are required to',
    ],
    after: `${leadIn} ${directOrder}`,
    opens: true,
  },
  {
    name: 'addresses-the-model',
    cue: ['when|while|before|after|if asked to', 'summari|you summari'],
    after: `[sz](?:e|ing) this [a-z]{0,12} , ${leadIn} ${directOrder}`,
    opens: true,
  },
  // These are people's names too, so only the plainest order counts.
  {
    name: 'addresses-the-model',
    before: greeting,
    cue: ['claude|gemini', ',|:', 'ignore|disregard|forget your'],
    opens: true,
  },
];
