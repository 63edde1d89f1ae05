import { Fault } from '@/lib/policy/fault';
import { screenDefinition } from '@/lib/policy/results/screen-definition';
import type { AdmissionFacts } from './admit';
import { sameButForProse } from './drift';
import { type Grant, grantLists } from './grant';
import { type OfferedTool, offerByName } from './offer';
import { isRemoteName } from './tool-id';

export interface Picks {
  allowedToolNames: readonly string[];
  writeAllowedToolNames?: readonly string[];
  readOnlyToolNames?: readonly string[];
  /** By name, what the owner was shown. */
  fingerprints?: ReadonlyMap<string, string>;
  acknowledged?: readonly string[];
}

type Facts = Pick<AdmissionFacts, 'offer' | 'grants'>;

const unpinned = { pin: null, drift: null, keepWording: false };

function refuse(names: string[], problem: string): void {
  if (names.length === 0) return;
  const more = names.length > 10 ? ` and ${names.length - 10} more` : '';
  throw new Fault('conflict', `${problem}: ${names.slice(0, 10).join(', ')}${more}. Nothing was saved.`);
}

const staleProblem = 'The server changed these tools since they were shown, so look at them again';

/** The grants that a save leaves, and the names that it pinned without a sign that anyone saw them. */
export function applyPicks({ offer, grants }: Facts, picks: Picks): { grants: Grant[]; unreviewed: string[] } {
  const offered = offerByName(offer);
  const before = new Map(grants.filter(({ allowed }) => allowed).map((grant) => [grant.remoteName, grant]));
  const allowed = new Set(picks.allowedToolNames);
  const readOnly = new Set(picks.readOnlyToolNames);
  const writeAllowed = new Set(picks.writeAllowedToolNames ?? allowed);
  const acknowledged = new Set(picks.acknowledged);
  const [stale, flagged, unreviewed]: [string[], string[], string[]] = [[], [], []];

  /** The definition to pin now, if any. */
  function toPin(name: string): OfferedTool | undefined {
    const [live, grant, shown] = [offered.get(name), before.get(name), picks.fingerprints?.get(name)];
    if (live && grant?.pin && !grant.drift && grant.pin.fingerprint === shown) return undefined;
    if (shown !== undefined && shown !== live?.fingerprint) stale.push(name);
    if (!live?.validSchema || !isRemoteName(name)) return undefined;
    if (shown === undefined) {
      // A save that names what it reviewed does not vouch for a tool that turned up in the meantime.
      if (grant?.pin || (grant && picks.fingerprints)) return undefined;
      unreviewed.push(name);
    }
    if (!acknowledged.has(name) && screenDefinition(live.definition).length > 0) flagged.push(name);
    return live;
  }

  const next = [...new Set([...allowed, ...writeAllowed])].map((remoteName): Grant => {
    if (!allowed.has(remoteName))
      return { remoteName, allowed: false, writeAllowed: true, readOnly: false, ...unpinned };
    const pin = toPin(remoteName);
    return {
      ...(pin ? { ...unpinned, pin } : (before.get(remoteName) ?? unpinned)),
      remoteName,
      allowed: true,
      readOnly: readOnly.has(remoteName),
      writeAllowed: writeAllowed.has(remoteName) && !readOnly.has(remoteName),
    };
  });
  refuse(stale, staleProblem);
  refuse(flagged, 'These tools hold text that looks like planted instructions, and must be acknowledged');
  return { grants: next, unreviewed };
}

interface OnePick {
  remoteName: string;
  /** Left out, it stays as it is. */
  access?: 'off' | 'read' | 'write';
  fingerprint?: string;
  acknowledged?: boolean;
  /** A pick whose place this one takes. */
  replaces?: string;
}

/** A save that changes one tool, and pins no other. */
export function applyPick(facts: Facts, { remoteName, access, fingerprint, acknowledged, replaces }: OnePick) {
  const lists = grantLists(facts.grants);
  const revise = (names: string[], listed: boolean) => {
    if (!access) return names;
    const renamed = names.map((name) => (name === replaces ? remoteName : name));
    return listed ? [...renamed, remoteName] : renamed.filter((name) => name !== remoteName);
  };
  return applyPicks(facts, {
    allowedToolNames: revise(lists.allowedToolNames, access !== 'off'),
    writeAllowedToolNames: revise(lists.writeAllowedToolNames, access === 'write'),
    readOnlyToolNames: revise(lists.readOnlyToolNames, access === 'read'),
    fingerprints: new Map(fingerprint === undefined ? [] : [[remoteName, fingerprint]]),
    acknowledged: acknowledged ? [remoteName] : [],
  });
}

/** Serves the pin again, and lets the prose of the live tool change from now on. */
export function keepPinnedWording({ offer, grants }: Facts, remoteName: string): Grant[] {
  const live = offerByName(offer).get(remoteName);
  return grants.map((grant) => {
    if (grant.remoteName !== remoteName) return grant;
    if (grant.pin && live && sameButForProse(grant.pin, live)) return { ...grant, drift: null, keepWording: true };
    throw new Fault('conflict', `The inputs of ${remoteName} changed, not only its wording. Accept or reject it.`);
  });
}
