import { admit } from '@/lib/policy/admission/admit';
import { markDrift } from '@/lib/policy/admission/drift';
import { offerByName, readOfferedTool } from '@/lib/policy/admission/offer';
import { applyPicks } from '@/lib/policy/admission/picks';
import { publishedNames } from '@/lib/policy/admission/published-name';
import { toReport } from '@/lib/policy/admission/report';
import { toSurface } from '@/lib/policy/admission/surface';
import { defaultConnectionLimits } from '@/lib/policy/limits';
import { tool } from './servers/scripted-server';

export const changed = (name) => tool(name, { description: 'Something else.' });

/** A connection that goes through lists and saves as the catalog would take it. */
export function connection(tools, maxTools = 128) {
  const state = { id: 'srv', label: 'Server', limits: { ...defaultConnectionLimits, maxTools }, offer: [], grants: [] };
  const names = () =>
    publishedNames(
      'srv',
      state.offer.map(({ definition }) => definition.name),
      new Map(),
    );
  const self = {
    state,
    lists(listed) {
      state.offer = listed.map(readOfferedTool);
      state.grants = markDrift(state.grants, [...offerByName(state.offer).values()]);
      return self;
    },
    saves(allowedToolNames, others = {}) {
      state.grants = applyPicks(state, { allowedToolNames, ...others }).grants;
      return self;
    },
    reasons: () => admit(state).entries.map(({ refusal }) => refusal),
    report: () => toReport(state, admit(state), names()),
    surface: () => toSurface(state, admit(state), names()),
    shown: () => new Map(self.surface().map((row) => [row.remoteName, row.fingerprint])),
  };
  return self.lists(tools);
}
