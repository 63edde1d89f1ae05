import { plain, type Reading, risky } from './evidence';
import { splitWords } from './words';

const lookingMethods =
  'querySelector|querySelectorAll|getElementById|getElementsBy(?:Class|Tag)Name|getAttribute|getBoundingClientRect|locator|title|url|content|textContent|innerText|count|trim|slice|substring|scrollTo|scrollBy|scrollIntoView';
const literal = String.raw`(?:'[^'\\\n]*'|"[^"\\\n]*"|(?:[\d, -]|document\.body\.scrollHeight)+)?`;
const chain = String.raw`(?:document|window|location|navigator|page|el|element)(?:\??\.(?:(?:${lookingMethods})\(${literal}\)|[A-Za-z]+)|\[\d+\])+`;
const body = `(?:return )?(?:await )?${chain};?`;
const looksOnly = new RegExp(String.raw`^(?:(?:async )?\((?:page|el|element)?\) ?=> ?)?(?:${body}|\{ ?${body} ?\})$`);

/** Code cannot be judged without running it. The exceptions are a sum, and one chain that reads a value off a page. */
export function readCode(text: string): Reading {
  if (/^(?:print\(|console\.log\()?[\d\s.+*/%()-]+$/.test(text)) return plain('read');
  if (text.length < 500 && looksOnly.test(text.trim().replace(/\s+/g, ' '))) return plain('read');
  return risky('unknown', 'Run code whose effect is not known', 'Run code');
}

const strings = /'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"/gs;

const writing =
  /\b(?:call|exec|execute|set|merge|create|insert|update|upsert|replace|alter|load|into|copy|move|write|eval)(?:\b|one|many)|\$out|\\u/gi;

/** A database language without a parser here, such as Cypher or SPARQL: a read only when no word in it could write. */
export function readForeignQuery(text: string): Reading {
  // Quotes can be trusted only where no comment or other kind of quote can hide one.
  const bare = text.length > 16_000 || /\/[/*]|--|[#`\\]/.test(text) ? text : text.replace(strings, ' ');
  const code = bare.replace(/\.\w+(?=\s*\()/g, (method) => ` ${splitWords(method).join(' ')}`);
  if (/\b(?:delete|remove|drop|truncate|purge|clear)(?:\b|one|many)/i.test(code))
    return risky('delete', 'Run a query that appears to delete data', 'Run query');
  if (/\b(?:grant|revoke|deny)\b/i.test(code))
    return risky('access', 'Run a query that appears to change who may do what', 'Run query');
  const writes = code.match(writing) ?? [];
  if (writes.length === 0)
    return plain(/^\s*(?:match|select|find|for|prefix|ask|show)\b/i.test(code) ? 'read' : 'unproven');
  return onlyAdds(code, writes)
    ? plain('harmless')
    : risky('unknown', 'Run a query that may change data, in a language that is not checked', 'Run query');
}

/** A graph query that makes nodes and edges, or sets properties of the one node that it picks by a property. */
function onlyAdds(code: string, writes: string[]): boolean {
  const setsOne =
    /^\s*(?:match|merge)\s*\((\w+)(?::\w+)? *\{ *\w+ *:[^{}]*\}\)\s+set\s+(?:\1\.\w+ *=[^,=]*(?:,\s*|$))+$/i;
  return (
    /^\s*(?:match|create|merge)\s*\(/i.test(code) &&
    (writes.every((word) => /^(?:create|merge)$/i.test(word)) ||
      (writes.filter((word) => !/^merge$/i.test(word)).length === 1 && code.length < 2000 && setsOne.test(code)))
  );
}
