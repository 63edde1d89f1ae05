import { plain, type Reading, risky } from './evidence';

const lookingMethods =
  'querySelector|querySelectorAll|getElementById|getElementsBy(?:Class|Tag)Name|getAttribute|getBoundingClientRect|locator|title|url|content|textContent|innerText|count|trim';
const literal = String.raw`(?:'[^'\\\n]*'|"[^"\\\n]*")?`;
const chain = String.raw`(?:document|window|location|navigator|page|el|element)(?:\??\.(?:(?:${lookingMethods})\(${literal}\)|[A-Za-z]+)|\[\d+\])+`;
const body = `(?:return )?(?:await )?${chain};?`;
const looksOnly = new RegExp(String.raw`^(?:(?:async )?\((?:page|el|element)?\) ?=> ?)?(?:${body}|\{ ?${body} ?\})$`);

/** Code cannot be judged without running it. The one exception is a single chain that reads a value off a page. */
export function readCode(text: string): Reading {
  if (text.length < 500 && looksOnly.test(text.trim().replace(/\s+/g, ' '))) return plain('read');
  return risky('unknown', 'Run code whose effect is not known', 'Run code');
}

const strings = /'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"/gs;

/** A database language without a parser here, such as Cypher or SPARQL: a read only when no word in it could write. */
export function readForeignQuery(text: string): Reading {
  // Quotes can be trusted only where no comment or other kind of quote can hide one.
  const code = text.length > 16_000 || /\/[/*]|--|[#`\\]/.test(text) ? text : text.replace(strings, ' ');
  if (/\b(?:delete|remove|drop|truncate|purge|clear)(?:\b|one|many)/i.test(code))
    return risky('delete', 'Run a query that appears to delete data', 'Run query');
  if (/\b(?:grant|revoke|deny)\b/i.test(code))
    return risky('access', 'Run a query that appears to change who may do what', 'Run query');
  if (
    /\b(?:call|exec|execute|set|merge|create|insert|update|upsert|replace|alter|load|into|copy|move)(?:\b|one|many)|\$out|\\u/i.test(
      code,
    )
  ) {
    return risky('unknown', 'Run a query that may change data, in a language that is not checked', 'Run query');
  }
  return plain(/^\s*(?:match|select|find|for|prefix|ask|show)\b/i.test(code) ? 'read' : 'unproven');
}
