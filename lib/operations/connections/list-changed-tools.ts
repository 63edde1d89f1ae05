import { readConnection } from '@/lib/catalog/read-connection';
import { defineOperation } from '@/lib/operations/define';
import { admit } from '@/lib/policy/admission/admit';
import { sameButForProse } from '@/lib/policy/admission/drift';
import { previewTool } from '@/lib/policy/classifier/preview-tool';
import { screenDefinition } from '@/lib/policy/results/screen-definition';
import { connectionKey } from './fields';

export const listChangedTools = defineOperation({
  route: 'GET /connections/{id}/changes',
  summary: 'The tools that are withheld because they changed, each pinned against live, as the server wrote them',
  permission: 'console.read',
  input: connectionKey,
  async run({ db }, { id }) {
    const { connection } = await readConnection(db.prisma, id);
    const items = admit(connection).entries.flatMap((live) => {
      const { pin, drift } = live.grant ?? {};
      if (live.refusal !== 'definition-changed' || !pin) return [];
      const changedBack = live.fingerprint === pin.fingerprint;
      return {
        remoteName: live.remoteName,
        pinned: pin.definition,
        live: live.definition,
        fingerprint: live.fingerprint,
        changedBack,
        /** For a tool that changed back, what it was in between. */
        interim: changedBack && drift ? drift.definition : null,
        canKeepWording: sameButForProse(pin, live),
        findings: screenDefinition(live.definition),
        pinnedPreview: previewTool(pin.definition),
        livePreview: previewTool(live.definition),
      };
    });
    return { items, nextCursor: null };
  },
});
