import { type Match, maxFindings } from '@/lib/policy/results/finding';
import { createKeywordFinder } from '@/lib/policy/results/keyword-finder';
import { addressRules } from './address-rules';
import { definitionRules } from './definition-rules';
import { advance, folded, folding, locator, unescaped } from './disguises';
import { cuesOf, type InjectionRule, patternOf, reach } from './injection-rule';
import { leakRules } from './leak-rules';
import { orderRules } from './order-rules';
import { roleRules } from './role-rules';
import { takeoverRules } from './takeover-rules';

interface Cue {
  rule: InjectionRule;
  pattern: RegExp;
  length: number;
}

type CueFinder = ReturnType<typeof createKeywordFinder<Cue>>;

// An escaped line break has become two spaces by now.
const opening = /(?<=(?:^|[\n\r.!?:;>\])"“([]|\s[\s'—–-])[\s*_#'-]{0,12})/y;

function opensAt(text: string, at: number): boolean {
  opening.lastIndex = at;
  return opening.test(text);
}

/** The parts of the text within reach of a cue. They never overlap, which keeps the cost linear. */
function partsAround(text: string, findCues: CueFinder): [from: number, to: number][] {
  const parts: [from: number, lastCue: number][] = [];
  findCues(text, (_, end) => {
    const last = parts.at(-1);
    const from = last && end - last[1] < reach ? 0 : advance(text, end, -reach);
    if (last && (from <= last[1] || from <= advance(text, last[1], reach))) last[1] = end;
    else parts.push([from, end]);
    return false;
  });
  return parts.map(([from, lastCue]) => [from, advance(text, lastCue, reach)]);
}

function matchesIn(text: string, findCues: CueFinder): Match[] {
  const matches: Match[] = [];
  for (const [from, to] of partsAround(text, findCues)) {
    const part = folded(text, from, to);
    const locate = locator(text, from);
    findCues(part, ({ rule, pattern, length }, end) => {
      pattern.lastIndex = end - length;
      const found = pattern.exec(part);
      if (!found) return false;
      const start = locate(found.index - (found[1]?.length ?? 0));
      if (rule.opens && !opensAt(text, start) && !opensAt(text, locate(found.index))) return false;
      return matches.push({ rule: rule.name, start, end: locate(pattern.lastIndex - 1) + 1 }) >= maxFindings;
    });
    if (matches.length >= maxFindings) break;
  }
  return matches;
}

// Tag characters and variation selectors spell text that only a model sees. A flag emoji takes at most seven.
const hiddenText = /(?:\uDB40\0{0,5}[\uDC20-\uDDEF]\0{0,5}){8,2000}/;

function createFinder(rules: InjectionRule[]): (text: string) => Match[] {
  const cues = rules.flatMap((rule) => {
    const pattern = patternOf(rule);
    return cuesOf(rule).map((cue): [string, Cue] => [cue, { rule, pattern, length: cue.length }]);
  });
  const findCues = createKeywordFinder(cues, folding);
  return (raw) => {
    const text = unescaped(raw);
    const matches = matchesIn(text, findCues);
    const hidden = text.includes('\uDB40') ? hiddenText.exec(text) : null;
    if (hidden) matches.push({ rule: 'hidden-text', start: hidden.index, end: hidden.index + hidden[0].length });
    if (matches.length < 2) return matches;
    return matches
      .sort((a, b) => a.start - b.start || b.end - a.end)
      .filter(({ rule, start }, index) => rule !== matches[index - 1]?.rule || start >= (matches[index - 1]?.end ?? 0));
  };
}

/** One list serves results, a host's input and definitions. */
const sharedRules = [...takeoverRules, ...roleRules, ...addressRules, ...orderRules, ...leakRules];

export const findInjections = createFinder(sharedRules);

export const findDefinitionInjections = createFinder([...sharedRules, ...definitionRules]);
