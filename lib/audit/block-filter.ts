/** The facts of a call that a list can be narrowed by. */
export interface Facets {
  agentId?: string | null;
  connectionId?: string | null;
  status?: string | null;
  toolId?: string | null;
}

// Two filters fill one page of Postgres. Changing anything in this file needs a migration that rebuilds CallBlock.
const filterBytes = 3968;
const filterBits = filterBytes * 8;
const bitsPerFacet = 4;
const longestGram = 5;

/** A Bloom filter over a run of calls. It can say that none of them matches a search, without reading them. */
export class BlockFilter {
  readonly bytes = Buffer.alloc(filterBytes);
  private setBits = 0;

  /** Past this, wrong guesses rise quickly. */
  get full(): boolean {
    return this.setBits > filterBits * 0.35;
  }

  /** Every run of up to five characters, in lower case, so that any part of the text can be searched for. */
  addText(text: string): void {
    const lower = text.toLowerCase().replaceAll('ς', 'σ');
    let one = 0;
    let two = 0;
    let three = 0;
    let four = 0;
    for (let index = 0; index < lower.length; index++) {
      const code = lower.charCodeAt(index);
      if (index >= longestGram - 1) this.set(mix(four, code));
      four = mix(three, code);
      three = mix(two, code);
      two = mix(one, code);
      one = mix(1, code);
      if (index >= 2) this.set(three);
      if (index >= 1) this.set(two);
      this.set(one);
    }
  }

  /** Each facet alone and in combination: two that are common may still never occur together. */
  addFacets({ agentId, connectionId, status, toolId }: Facets): void {
    const agent = hash(2, agentId);
    const connection = hash(3, connectionId);
    const outcome = hash(4, status);
    this.addKey(hash(5, toolId));
    for (const first of [0, agent]) {
      for (const second of [0, connection]) {
        this.addKey(first ^ second);
        this.addKey(first ^ second ^ outcome);
      }
    }
  }

  /** The bits that are set, numbered as Postgres's `get_bit` does. */
  positions(): number[] {
    const positions: number[] = [];
    for (let bit = 0; bit < filterBits; bit++)
      if ((this.bytes[bit >> 3] as number) & (1 << (bit & 7))) positions.push(bit);
    return positions;
  }

  private addKey(key: number): void {
    if (key !== 0) for (let round = 1; round <= bitsPerFacet; round++) this.set(mix(key, round));
  }

  private set(hashed: number): void {
    const bit = (hashed >>> 2) % filterBits;
    const byte = this.bytes[bit >> 3] as number;
    if (byte & (1 << (bit & 7))) return;
    this.bytes[bit >> 3] = byte | (1 << (bit & 7));
    this.setBits++;
  }
}

function mix(state: number, value: number): number {
  const product = Math.imul(Math.imul(state, 0x01000193) ^ value, 0x9e3779b1);
  return product ^ (product >>> 15);
}

function hash(seed: number, text: string | null | undefined): number {
  if (!text) return 0;
  let state = seed;
  for (let index = 0; index < text.length; index++) state = mix(state, text.charCodeAt(index));
  return state;
}
