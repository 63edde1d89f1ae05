/** The first answer that `test` gives for a string anywhere in a JSON value. Keys are offered with `isKey` set. */
export function findInStrings<T>(value: unknown, test: (text: string, isKey: boolean) => T | undefined): T | undefined {
  const waiting = [value];
  while (waiting.length > 0) {
    const next = waiting.pop();
    if (typeof next === 'string') {
      const answer = test(next, false);
      if (answer !== undefined) return answer;
    } else if (Array.isArray(next)) {
      for (let index = next.length - 1; index >= 0; index--) waiting.push(next[index]);
    } else if (typeof next === 'object' && next !== null) {
      for (const [key, child] of Object.entries(next).reverse()) {
        const answer = test(key, true);
        if (answer !== undefined) return answer;
        waiting.push(child);
      }
    }
  }
  return undefined;
}
