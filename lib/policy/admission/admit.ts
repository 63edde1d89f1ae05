import type { ToolDefinition } from '@/lib/policy/tool';
import { departsFromPin } from './drift';
import type { Grant } from './grant';
import { declarations, stricterHints } from './hints';
import type { OfferedTool } from './offer';
import type { AdmissionReason } from './refusals';
import { isRemoteName } from './tool-id';

/** What became of one advertised tool. */
export interface Entry extends OfferedTool {
  remoteName: string;
  /** Null when it is admitted. */
  refusal: AdmissionReason | null;
  grant: Grant | undefined;
  /** The pin with the stricter hints while the pin holds, else what the server offers now. */
  definition: ToolDefinition;
  readOnly: boolean;
}

export interface Admission {
  /** In the server's order. */
  entries: Entry[];
  allowlistedButAbsent: string[];
  writeAllowedButNotAllowlisted: string[];
}

export interface AdmissionFacts {
  offer: readonly OfferedTool[];
  grants: readonly Grant[];
  limits: { maxTools: number };
}

/** The one classification. The report, the picker's surface and what agents are served all reduce it. */
export function admit({ offer, grants, limits }: AdmissionFacts): Admission {
  const grantsByName = new Map(grants.map((grant) => [grant.remoteName, grant]));
  // Places go by pins, which only an owner makes, so nothing that a server does can free one.
  const placed = new Set(grants.filter(({ allowed, pin }) => allowed && pin).slice(0, limits.maxTools));
  const seen = new Set<string>();

  function check(live: OfferedTool, grant: Grant | undefined): AdmissionReason | null {
    if (!isRemoteName(live.definition.name)) return 'invalid-remote-tool-name';
    if (seen.has(live.definition.name)) return 'duplicate-remote-tool-name';
    if (!grant?.allowed) return 'not-in-operator-allowlist';
    if (!live.validSchema) return 'missing-or-invalid-input-schema';
    if (!grant.pin) return 'awaiting-review';
    if (grant.drift || departsFromPin(grant, live)) return 'definition-changed';
    return placed.has(grant) ? null : 'connection-tool-cap-reached';
  }

  const entries = offer.map((live): Entry => {
    const remoteName = live.definition.name;
    const grant = grantsByName.get(remoteName);
    const refusal = check(live, grant);
    seen.add(remoteName);
    const pin = refusal === null || refusal === 'connection-tool-cap-reached' ? grant?.pin : null;
    const definition = pin
      ? { ...pin.definition, annotations: stricterHints(pin.definition.annotations, live.definition.annotations) }
      : live.definition;
    const { writeDeclared, destructiveDeclared } = declarations(definition.annotations);
    const readOnly = grant?.readOnly === true && !writeDeclared && !destructiveDeclared;
    return { ...(pin ?? live), definition, remoteName, refusal, grant, readOnly };
  });

  const names = (wanted: (grant: Grant) => boolean) => grants.filter(wanted).map(({ remoteName }) => remoteName);
  return {
    entries,
    allowlistedButAbsent: names(({ allowed, remoteName }) => allowed && !seen.has(remoteName)),
    writeAllowedButNotAllowlisted: names(({ allowed, writeAllowed }) => writeAllowed && !allowed),
  };
}

/** An entry that its name does not stand for: an invalid name, or a repeat. */
export const isNameless = ({ refusal }: Entry): boolean =>
  refusal === 'invalid-remote-tool-name' || refusal === 'duplicate-remote-tool-name';
