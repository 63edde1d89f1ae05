import { can } from '@/components/console/can';
import { parseToolId } from '@/lib/policy/admission/tool-id';
import { exemptionSet, exemptTools } from '@/lib/policy/results/exemptions';
import { screenNames } from '@/lib/policy/results/finding';
import { query, viewer } from './query';

/** What a list of findings needs to offer the exemption; undefined when the reader may not, or the connection is gone. */
export async function exemptionFor(toolId: string) {
  const parts = parseToolId(toolId);
  if (!parts || !can(await viewer(), 'results.reveal')) return undefined;
  const { settings, connections } = await query('getScreenSettings', {});
  const connection = connections.find(({ id }) => id === parts.connectionId);
  if (!connection) return undefined;
  const exemptFrom = screenNames.filter((screen) => {
    const exempt = exemptionSet(
      exemptTools(settings, screen),
      exemptTools(connection.overrides, screen),
      connection.id,
    );
    return exempt.has(toolId) || exempt.has(`${connection.id}:${parts.remoteName}`);
  });
  return { toolId, exemptFrom };
}
