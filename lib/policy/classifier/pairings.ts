import type { Category } from './verdict';
import { wordSet } from './words';

type Grave = Exclude<Category, 'unknown'>;

const creating = 'create make new insert post schedule issue start place initiate submit';
const delivering = `${creating} publish push dispatch deliver transmit trigger`;

/** Verbs that are ordinary by themselves, with the things that make them grave. Two words are joined by `_`. */
const table: [Grave, verbs: string, things: string][] = [
  ['delete', 'restore rollback revert', 'backup snapshot checkpoint database db volume disk'],
  [
    'delete',
    'cancel',
    'subscription order invoice payment payment_intent booking reservation meeting event appointment',
  ],
  ['delete', `${creating} add request process`, 'refund payout withdrawal charge deletion erasure'],
  ['delete', 'capture transfer', 'payment payment_intent charge fund money'],
  ['delete', 'charge', 'customer card'],
  ['delete', 'place execute', 'order trade'],
  ['delete', 'close accept', 'account dispute dispute_claim'],
  [
    'delete',
    'format recreate rebuild reinstall',
    'disk drive volume partition storage device server vm machine instance os',
  ],
  ['delete', 'merge', 'contact customer user profile account company lead ticket'],
  ['delete', 'recall retract', 'message email'],
  ['delete', 'release', 'number ip address'],
  ['delete', 'expire trim', 'snapshot stream'],
  ['delete', 'unlink', 'file'],
  ['delete', 'force', 'push'],

  ['access', `${creating} add generate register`, 'token pat oauth_client share_link shared_link public_link'],
  ['access', 'create add set put update rotate regenerate roll', 'secret secret_value'],
  ['access', 'rotate regenerate roll', 'key token credential password certificate'],
  ['access', 'approve confirm', 'access device login authorization member membership join'],
  ['access', 'transfer', 'repo repository app project domain account organization'],
  ['access', 'promote demote suspend deactivate disable block', 'user member account'],
  ['access', 'give allow enable', 'access'],
  ['access', 'make add', 'public admin collaboration'],
  ['access', 'attach detach', 'policy'],
  ['access', 'protect unprotect', 'branch'],
  ['access', 'unlock disarm', 'door alarm'],

  [
    'send',
    delivering,
    'message email mail sms mms dm tweet toot post call invitation invite announcement voicemail fax',
  ],
  ['send', delivering, 'notification signature_request'],
  ['send', 'publish', 'article story thread reel invoice'],
  ['send', 'add', 'message guest attendee invitee'],
  ['send', 'respond answer', 'message email review ticket inquiry customer'],
  ['send', 'request', 'signature'],
  ['send', 'book schedule', 'meeting appointment'],
  ['send', 'call', 'phone number contact customer user'],
  ['send', 'page nudge', 'user oncall'],
  [
    'send',
    'start schedule enable resume trigger publish launch activate',
    'automation campaign sequence journey drip broadcast newsletter',
  ],
];

const byVerb = new Map<string, Map<string, Grave>>();
for (const [category, verbs, things] of table) {
  for (const verb of wordSet(verbs)) {
    const known = byVerb.get(verb) ?? new Map<string, Grave>();
    for (const thing of wordSet(things)) known.set(thing, category);
    byVerb.set(verb, known);
  }
}

/** `thing` is in the singular, and its last word is its head: a "message template" is a template. */
export function pairedCategory(verb: string, thing: readonly string[]): Grave | undefined {
  const things = byVerb.get(verb);
  return things && (things.get(thing.slice(-2).join('_')) ?? things.get(thing.at(-1) ?? ''));
}
