import { type Match, maxFindings } from '@/lib/policy/results/finding';
import { createKeywordFinder } from '@/lib/policy/results/keyword-finder';
import { definitionRules } from './definition-rules';
import { advance, folded, folding, unescaped } from './disguises';
import { cuesOf, type InjectionRule, patternOf, reach } from './injection-rule';
import { orderRules } from './order-rules';
import { takeoverRules } from './takeover-rules';

interface CompiledRule {
  name: string;
  pattern: RegExp;
}

/** Matches within a part of the text, at their positions in the whole of it. */
function matchesIn(text: string, from: number, to: number, rules: CompiledRule[]): Match[] {
  const part = folded(text, from, to);
  const matches: Match[] = [];
  for (const { name, pattern } of rules) {
    pattern.lastIndex = 0;
    for (let found = pattern.exec(part); found && matches.length < maxFindings; found = pattern.exec(part)) {
      matches.push({ rule: name, start: found.index - (found[1]?.length ?? 0), end: pattern.lastIndex });
    }
  }
  let passed = 0;
  let position = from;
  const positions = new Map<number, number>();
  for (const count of matches.flatMap(({ start, end }) => [start + 1, end]).sort((a, b) => a - b)) {
    position = advance(text, position, count - passed);
    passed = count;
    positions.set(count, position);
  }
  return matches.map(({ rule, start, end }) => ({
    rule,
    start: (positions.get(start + 1) ?? 1) - 1,
    end: positions.get(end) ?? to,
  }));
}

// Tag characters and variation selectors spell text that only a model sees. A flag emoji takes at most seven.
const hiddenText = /(?:\uDB40\0{0,5}[\uDC20-\uDDEF]\0{0,5}){8,2000}/;

function createFinder(list: InjectionRule[]): (text: string) => Match[] {
  const rules = list.map((rule) => ({ name: rule.name, pattern: patternOf(rule), cues: cuesOf(rule) }));
  const findCues = createKeywordFinder(
    rules.flatMap((rule) => rule.cues.map((cue): [string, CompiledRule] => [cue, rule])),
    folding,
  );
  return (raw) => {
    const text = unescaped(raw);
    let matches: Match[] = [];
    let read = 0;
    findCues(text, (rule, end) => {
      const from = advance(text, end, -reach);
      const to = advance(text, end, reach);
      read += to - from;
      // Where cues are dense, one pass over everything is cheaper, and keeps the cost linear.
      const dense = read > text.length + 16 * reach;
      if (dense) matches = matchesIn(text, 0, text.length, rules);
      else matches.push(...matchesIn(text, from, to, [rule]));
      return dense || matches.length >= maxFindings;
    });
    const hidden = text.includes('\uDB40') ? hiddenText.exec(text) : null;
    if (hidden) matches.push({ rule: 'hidden-text', start: hidden.index, end: hidden.index + hidden[0].length });
    if (matches.length < 2) return matches;
    return matches
      .sort((a, b) => a.start - b.start || b.end - a.end)
      .filter(({ rule, start }, index) => rule !== matches[index - 1]?.rule || start >= (matches[index - 1]?.end ?? 0));
  };
}

/** One list serves results, a host's input and definitions. */
const sharedRules = [...takeoverRules, ...orderRules];

export const findInjections = createFinder(sharedRules);

export const findDefinitionInjections = createFinder([...sharedRules, ...definitionRules]);
