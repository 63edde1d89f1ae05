import { ownMarker } from './markers';
import { findInStrings } from './strings-in';

/** A placeholder, delimiter or notice of Gatehouse's in a call's arguments. Saving it would destroy what it stood for. */
export const findOwnMarker = (args: unknown): string | undefined =>
  findInStrings(args, (text) => ownMarker.exec(text)?.[0]);
