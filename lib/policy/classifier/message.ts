import { isJsonObject, type JsonObject } from '@/lib/policy/json';
import { quoteAll } from './phrases';
import { pathTo } from './schema';
import type { Focus } from './verdict';
import { splitWords } from './words';

type Message = Extract<Focus, { kind: 'message' }>;

const spaced = (key: string) => splitWords(key.slice(0, 64)).join(' ');
const addressee =
  /^(?:(?:\w+ )?b?cc|(?:send |copy )?to|(?:\w+ )?recipients?|attendees|invitees|guests|phone(?: numbers?)?|channels?|chat|room|conversation)(?: (?:ids?|names?|emails?|numbers?|address(?:es)?))?$/;
const person = /^(?:e?mails?|email address(?:es)?|users?|user ids?)$/;
const body = /^(?:body|text|message|content|html|(?:html|text|message) (?:body|text|content))$/;

/** Whether the inputs are those of a message: somebody to get it, and something to say. */
export function takesMessage(inputs: ReadonlyMap<string, JsonObject>): boolean {
  const fields = [...inputs].map(([key, schema]) => ({ name: spaced(key), about: String(schema.description ?? '') }));
  // Alone, `to` is as often a language, a format or a date.
  const addressed = fields.some(({ name, about }) =>
    name === 'to'
      ? inputs.has('subject') || /recipient|e-?mail|phone/i.test(about) || about === ''
      : addressee.test(name) && !/^(?:attendees|guests)/.test(name),
  );
  return addressed && fields.some(({ name }) => body.test(name));
}

/** The recipients, subject and body in a call's arguments, at any depth. */
export function findMessage(args: JsonObject): Message {
  const message: Message = { kind: 'message', recipients: [], recipientPaths: [] };
  const addressed = new Map<string, string[]>();
  const people = new Map<string, string[]>();
  const visit = (value: unknown, name: string, path: string, within: boolean) => {
    if (Array.isArray(value)) for (const each of value) visit(each, name, path, within);
    else if (isJsonObject(value)) {
      for (const [key, child] of Object.entries(value))
        visit(child, spaced(key), pathTo(path, key), within || addressee.test(name));
    } else if (typeof value === 'string' || typeof value === 'number') {
      const text = String(value);
      const list =
        addressee.test(name) || (within && /(?:email|address|id|number)$/.test(name))
          ? addressed
          : person.test(name) && !/(?:^|\.)(?:from|sender)\b/.test(path)
            ? people
            : undefined;
      if (list && text.trim()) {
        const found = list.get(path) ?? [];
        for (const recipient of splitRecipients(text)) found.push(recipient);
        list.set(path, found);
      } else if (name === 'subject') message.subject ??= text;
      else if (body.test(name)) message.body ??= text;
    }
  };
  visit(args, '', '', false);
  // Beside a named addressee, a user's id is usually the sender's, but an address is one more recipient.
  const others = [...people].filter(([, found]) => addressed.size === 0 || found.some((each) => each.includes('@')));
  const found = new Map([...addressed, ...others]);
  return { ...message, recipients: [...new Set([...found.values()].flat())], recipientPaths: [...found.keys()] };
}

const splitRecipients = (text: string) =>
  text
    .split(text.includes('@') ? /[\s,;<>]+/ : /[,;]/)
    .map((part) => part.trim())
    .filter((part) => part && (part.includes('@') || !text.includes('@')));

/** "Email 3 people at acme.test"; undefined when the arguments name nobody. */
export function describeMessage({ recipients, subject }: Message, act: string): string | undefined {
  if (recipients.length === 0) return undefined;
  const mails = /^(?:Send|Create)\b.*mails?$/.test(act) || (subject !== undefined && act.startsWith('Send'));
  const lead = mails ? 'Email' : /^(?:Invite|Notify)$/.test(act) ? act : `${act} to`;
  const domains = new Set(recipients.map((each) => /^[^@]+@([a-z\d.-]{1,80})$/i.exec(each)?.[1]?.toLowerCase()));
  if (recipients.length === 1 || domains.has(undefined)) return `${lead} ${quoteAll(recipients)}`;
  return `${lead} ${recipients.length} people at ${domains.size > 3 ? `${domains.size} domains` : [...domains].join(' and ')}`;
}
