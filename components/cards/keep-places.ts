/** Those seen before stay where they were, whether or not they still wait, and new ones go to the end. */
export function keepPlaces<Item extends { id: string }>(seen: readonly Item[], waiting: readonly Item[]): Item[] {
  return [...new Map([...seen, ...waiting].map((item) => [item.id, item])).values()];
}
