/**
 * Data on its way from a page to a client component, as JSON text. React's own format drops a key named `__proto__`,
 * which a server's schema may hold, and is slow on thousands of nested objects.
 */
export type Packed<Value> = string & { readonly packs?: Value };

export const pack = <Value>(value: Value): Packed<Value> => JSON.stringify(value);

export const unpack = <Value>(packed: Packed<Value>): Value => JSON.parse(packed);
