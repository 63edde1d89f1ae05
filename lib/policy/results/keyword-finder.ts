/** For each UTF-16 unit, the ASCII code that it counts as. Units that map to 0 are passed over. */
export type Folding = Uint8Array;

/** Hears a keyword's value and the index just past its last character. It answers true to end the search. */
export type OnKeyword<T> = (value: T, end: number) => boolean;

interface Node<T> {
  children: Map<number, Node<T>>;
  values: T[];
  /** Where each symbol leads, once the links to shorter suffixes have been followed. */
  next: Node<T>[];
  suffix?: Node<T>;
  row: number;
}

const newNode = <T>(): Node<T> => ({ children: new Map(), values: [], next: [], row: 0 });

const passedOver = 0;
const inNoKeyword = 1;

function buildNodes<T>(keywords: [symbols: number[], value: T][], width: number): Node<T>[] {
  const root = newNode<T>();
  for (const [symbols, value] of keywords) {
    let node = root;
    for (const symbol of symbols) {
      const child = node.children.get(symbol) ?? newNode();
      node.children.set(symbol, child);
      node = child;
    }
    node.values.push(value);
  }
  const nodes = [root];
  for (const node of nodes) {
    node.values.push(...(node.suffix?.values ?? []));
    node.next = node.suffix?.next.slice() ?? new Array(width).fill(root);
    for (const [symbol, child] of node.children) {
      child.suffix = node.next[symbol];
      node.next[symbol] = child;
      nodes.push(child);
    }
  }
  return nodes;
}

/**
 * An Aho-Corasick automaton: one table look-up for each character, however many keywords there are.
 * It is what lets a screen run its patterns only where they could match.
 */
export function createKeywordFinder<T>(keywords: [keyword: string, value: T][], folding: Folding) {
  const symbolOfCode = new Uint8Array(128).fill(inNoKeyword, 1);
  let width = 2;
  const symbolsOf = (keyword: string) =>
    keyword.split('').flatMap((unit) => {
      const code = folding[unit.charCodeAt(0)] ?? 0;
      if (symbolOfCode[code] === inNoKeyword) symbolOfCode[code] = width++;
      return symbolOfCode[code] || [];
    });
  const spelled = keywords.map(([keyword, value]): [number[], T] => [symbolsOf(keyword), value]);
  const symbols = folding.map((code) => symbolOfCode[code] ?? inNoKeyword);

  // Rows that end a keyword come last, so that the loop tells them by one comparison.
  const all = buildNodes(spelled, width);
  const quiet = all.filter(({ values }) => values.length === 0);
  const nodes = [...quiet, ...all.filter(({ values }) => values.length > 0)];
  const table = new Int32Array(nodes.length * width);
  for (const [index, node] of nodes.entries()) node.row = index * width;
  for (const node of nodes) {
    for (let symbol = 1; symbol < width; symbol++) table[node.row + symbol] = node.next[symbol]?.row ?? 0;
    table[node.row + passedOver] = node.row;
  }
  const automaton = { table, symbols, width, firstHit: quiet.length * width, values: nodes.map((n) => n.values) };
  return (text: string, onKeyword: OnKeyword<T>): void => search(automaton, text, onKeyword);
}

interface Automaton<T> {
  table: Int32Array;
  symbols: Uint8Array;
  width: number;
  firstHit: number;
  values: T[][];
}

function search<T>({ table, symbols, width, firstHit, values }: Automaton<T>, text: string, onKeyword: OnKeyword<T>) {
  let row = 0;
  for (let index = 0; index < text.length; index++) {
    const symbol = symbols[text.charCodeAt(index)] as number;
    row = table[row + symbol] as number;
    if (row < firstHit || symbol === passedOver) continue;
    for (const value of values[row / width] as T[]) if (onKeyword(value, index + 1)) return;
  }
}
