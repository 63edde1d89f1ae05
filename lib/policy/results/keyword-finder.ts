/** For each UTF-16 unit, the ASCII code that it counts as. Units that map to 0 are passed over. */
export type Folding = Uint8Array;

/**
 * Hears a keyword's value and the index just past its last character. It answers true to end the search, and must not
 * start another: all searches share one block.
 */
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

// Text is copied here a block at a time, since reading a string by the character is slower.
const blockUnits = 4096;
const block = Buffer.alloc(2 * blockUnits);
const units = new DataView(block.buffer, block.byteOffset, block.length);
const rows = new Int32Array(blockUnits);

const symbolAt = (symbols: Uint8Array, index: number) => symbols[units.getUint16(2 * index, true)] as number;

/**
 * Notes the row that each unit of the block leads to, and gives a number that none exceeds. Each step waits for the
 * look-up before it, so the two halves are walked side by side: the second from a guess, which is then put right.
 */
function walkBlock(table: Int32Array, symbols: Uint8Array, count: number, firstRow: number): number {
  const half = (count + 1) >> 1;
  let row = firstRow;
  let guess = 0;
  let highest = 0;
  for (let index = 0; index < half; index++) {
    row = table[row + symbolAt(symbols, index)] as number;
    guess = table[guess + symbolAt(symbols, half + index)] as number;
    rows[index] = row;
    rows[half + index] = guess;
    highest = Math.max(highest, row, guess);
  }
  for (let index = half; index < count; index++) {
    row = table[row + symbolAt(symbols, index)] as number;
    if (row === rows[index]) break;
    rows[index] = row;
    highest = Math.max(highest, row);
  }
  return highest;
}

function search<T>({ table, symbols, width, firstHit, values }: Automaton<T>, text: string, onKeyword: OnKeyword<T>) {
  let lastRow = 0;
  for (let from = 0; from < text.length; from += blockUnits) {
    const count = block.write(text.slice(from, from + blockUnits), 'utf16le') / 2;
    const highest = walkBlock(table, symbols, count, lastRow);
    lastRow = rows[count - 1] as number;
    if (highest < firstHit) continue;
    for (let index = 0; index < count; index++) {
      const row = rows[index] as number;
      if (row < firstHit || symbolAt(symbols, index) === passedOver) continue;
      for (const value of values[row / width] as T[]) if (onKeyword(value, from + index + 1)) return;
    }
  }
}
