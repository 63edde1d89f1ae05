import { digest } from './fingerprint';
import type { OfferedTool } from './offer';

/** An owner's decision about one name. A connection's grants are in the order that they were picked. */
export interface Grant {
  remoteName: string;
  allowed: boolean;
  writeAllowed: boolean;
  readOnly: boolean;
  pin: OfferedTool | null;
  /** A change to prose alone is not drift: agents go on reading the pin. */
  keepWording: boolean;
  /** The first definition that departed from the pin. Only an owner's review clears it. */
  drift: OfferedTool | null;
}

export interface GrantLists {
  allowedToolNames: string[];
  writeAllowedToolNames: string[];
  readOnlyToolNames: string[];
}

export function grantLists(grants: readonly Grant[]): GrantLists {
  const names = (flag: 'allowed' | 'writeAllowed' | 'readOnly') =>
    grants.filter((grant) => grant[flag]).map(({ remoteName }) => remoteName);
  return {
    allowedToolNames: names('allowed'),
    writeAllowedToolNames: names('writeAllowed'),
    readOnlyToolNames: names('readOnly'),
  };
}

/** Changes with the picks, so that a save can say which ones it started from. */
export const grantsVersion = (grants: readonly Grant[]): string => digest(grantLists(grants));
