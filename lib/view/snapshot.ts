import type { ToolListing } from '@/lib/policy/admission/listing';
import type { ToolRefusal } from '@/lib/policy/admission/refusals';
import type { OwnerRule, Waiver } from '@/lib/policy/classifier/rules';
import type { ConnectionLimits } from '@/lib/policy/limits';
import type { Screens } from '@/lib/policy/results/compile-screens';
import type { ToolDefinition } from '@/lib/policy/tool';
import type { AgentView } from './load-agents';

/** An admitted tool. It is the same object from one revision to the next unless something in it changed. */
export interface ToolView {
  toolId: string;
  publishedName: string;
  remoteName: string;
  connectionId: string;
  fingerprint: string;
  /** The pin, with the stricter of its own hints and the live ones. */
  definition: ToolDefinition;
  /** Picked as read only, and the server does not contradict that. */
  readOnly: boolean;
  /** The owner's choice alone. Arguments that show a write are refused on it, so that no hint can lift that. */
  pickedReadOnly: boolean;
  /** Its entry in `tools/list`. */
  listing: ToolListing;
  rules: OwnerRule[];
  waivers: Waiver[];
}

export interface ConnectionView {
  id: string;
  label: string;
  enabled: boolean;
  paused: boolean;
  perAgent: boolean;
  limits: ConnectionLimits;
  /** Changes whenever the transport does, and is never reused. */
  transportVersion: string;
  sealedTransport: string;
  /** Gatehouse holds an OAuth token for it. */
  signedIn: boolean;
  era: string | null;
  offeredCount: number;
  screens: Screens;
  /** Admitted tools, also while the connection is off, paused or down. */
  tools: ToolView[];
  /** Every valid name, advertised or allowlisted, that is not admitted. */
  refusals: ReadonlyMap<string, ToolRefusal>;
}

/** All that a call reads. It is replaced whole, and never changed. */
export interface Snapshot {
  revision: number;
  paused: boolean;
  screens: Screens;
  agents: ReadonlyMap<string, AgentView>;
  agentsByKeyHash: ReadonlyMap<string, AgentView>;
  connections: ReadonlyMap<string, ConnectionView>;
  /** Admitted tools by what an agent may call them: id or published name. Where those clash, the name wins. */
  tools: ReadonlyMap<string, ToolView>;
  /** Admitted tools by id alone, for finding a known tool again. */
  toolsById: ReadonlyMap<string, ToolView>;
  /** Every name that was ever published. */
  toolIdsByPublishedName: ReadonlyMap<string, string>;
  removedConnectionIds: ReadonlySet<string>;
}
