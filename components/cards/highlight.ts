import { SugarHigh, tokenize } from 'sugar-high/core';
import * as graphql from 'sugar-high/lang/graphql';
import * as json from 'sugar-high/lang/json';
import * as shell from 'sugar-high/lang/shell';
import * as sql from 'sugar-high/lang/sql';
import { placeholderStart } from '@/lib/policy/results/markers';

const moreSql = ['truncate', 'grant', 'revoke', 'cascade', 'schema', 'role', 'policy', 'do', 'call', 'execute', 'copy'];

const placeholder = new RegExp(`(\\${placeholderStart}[^\\]\\n]{1,80}\\])`);

/** An answer is plain text, in which Gatehouse's placeholders stand out. */
const answer = {
  tokenize: (text: string) =>
    text
      .split(placeholder)
      .map((part, index): [number, string] => [
        Number(SugarHigh.TokenMap.get(index % 2 ? 'keyword' : 'identifier')),
        part,
      ]),
};

const grammars = {
  answer,
  sql: { ...sql, keywords: new Set([...sql.keywords, ...moreSql]) },
  shell,
  graphql,
  json,
  code: {},
};

export type Grammar = keyof typeof grammars;

export interface Run {
  start: number;
  text: string;
  role: 'keyword' | 'string' | 'operator' | 'plain';
}

// Comments are not dimmed: this lexer can mistake one, and nothing that runs may look as if it did not.
function roleOf(type: string | undefined, text: string, grammar: Grammar): Run['role'] {
  if (type === 'keyword' || type === 'string') return type;
  return grammar === 'shell' && type === 'sign' && /[|&;<>]/.test(text) ? 'operator' : 'plain';
}

/** Splits text into runs to colour. Together they are the text, whatever it holds. */
export function highlight(text: string, grammar: Grammar): Run[] {
  const runs: Run[] = [];
  let start = 0;
  for (const [type, token] of tokenize(text, grammars[grammar])) {
    const role = roleOf(SugarHigh.TokenTypes[type], token, grammar);
    const last = runs.at(-1);
    if (last?.role === role) last.text += token;
    else runs.push({ start, text: token, role });
    start += token.length;
  }
  return runs;
}
