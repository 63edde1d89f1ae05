/**
 * A map for entries that come and go with each call. V8's own keeps deleted entries in the tables that it has outgrown,
 * each linked to the next, so every finished call would stay in memory until a full collection. This one lets go.
 */
export class InFlight<Key, Value> {
  readonly #cells = new Map<Key, { value: Value | undefined }>();

  get size(): number {
    return this.#cells.size;
  }

  get(key: Key): Value | undefined {
    return this.#cells.get(key)?.value;
  }

  set(key: Key, value: Value): void {
    this.#cells.set(key, { value });
  }

  delete(key: Key): void {
    const cell = this.#cells.get(key);
    if (cell) cell.value = undefined;
    this.#cells.delete(key);
  }

  values(): Value[] {
    return Array.from(this.#cells.values(), ({ value }) => value as Value);
  }
}
