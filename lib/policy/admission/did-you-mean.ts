import { distance } from 'fastest-levenshtein';

const maxSuggestions = 3;
const minContained = 4;

const plain = (name: string) => name.toLowerCase().replace(/[^a-z0-9]/g, '');

/** Finds the names closest to a missing one: a typo, another naming style, or a prefix that came or went. */
export function createSuggester(candidates: readonly string[]): (name: string) => string[] {
  const known = candidates.map((name) => ({ name, letters: plain(name) }));
  return (name) => {
    const wanted = plain(name);
    const tolerated = Math.max(1, Math.floor(wanted.length / 3));
    const score = (letters: string) => {
      const [short, long] = letters.length < wanted.length ? [letters, wanted] : [wanted, letters];
      const edits = long.length - short.length > tolerated ? Infinity : distance(short, long);
      return short.length >= minContained && long.includes(short) ? Math.min(edits, tolerated) : edits;
    };
    return known
      .map((candidate) => ({ name: candidate.name, edits: score(candidate.letters) }))
      .filter(({ edits }) => wanted !== '' && edits <= tolerated)
      .sort((a, b) => a.edits - b.edits)
      .slice(0, maxSuggestions)
      .map((candidate) => candidate.name);
  };
}
