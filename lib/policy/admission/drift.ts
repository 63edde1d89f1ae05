import type { JsonObject } from '@/lib/policy/json';
import { canonicalJson } from './canonical-json';
import type { Grant } from './grant';
import { mapSchema, withoutKeys } from './map-schema';
import type { OfferedTool } from './offer';
import { proseKeywords } from './prose';

const shapeOf = (schema: JsonObject) =>
  canonicalJson(mapSchema(schema, (node) => withoutKeys(node, (keyword) => proseKeywords.has(keyword))));

/** Whether the two take the same inputs, so that the pinned wording could describe the live tool. */
export const sameButForProse = (pin: OfferedTool, live: OfferedTool): boolean =>
  live.validSchema && shapeOf(pin.definition.inputSchema) === shapeOf(live.definition.inputSchema);

export function departsFromPin({ pin, keepWording }: Grant, live: OfferedTool): boolean {
  return pin !== null && pin.fingerprint !== live.fingerprint && !(keepWording && sameButForProse(pin, live));
}

/** Marks the grants whose tools changed. It never clears a mark, and leaves other grants the same objects. */
export function markDrift(grants: readonly Grant[], seen: readonly OfferedTool[]): Grant[] {
  const marked = new Map(grants.map((grant) => [grant.remoteName, grant]));
  for (const live of seen) {
    const grant = marked.get(live.definition.name);
    if (grant && !grant.drift && departsFromPin(grant, live)) marked.set(grant.remoteName, { ...grant, drift: live });
  }
  return [...marked.values()];
}
