import { openCatalog } from '@/lib/catalog/catalog';
import type { Database } from '@/lib/db/database';
import * as connectionOperations from '@/lib/operations/connections';
import { builtInOwner } from '@/lib/view/principals';
import { openView } from '@/lib/view/view';
import { log } from './database';

const operations = { ...connectionOperations };

/** The view, the upstreams and the operations on connections of one instance, in this process. */
export async function openTestCatalog(db: Database, services: object = {}) {
  const view = await openView({ db, log });
  const catalog = await openCatalog({ db, view, log, publicUrl: 'http://127.0.0.1:1' });
  const context = { ...services, db, view, catalog, actor: builtInOwner };
  const run = async (name: keyof typeof operations, input: object) =>
    operations[name].run(context, operations[name].input.parse(input));
  const admitted = (id: string, remoteName: string) => view.current().toolsById.get(`mcp__${id}__${remoteName}`);

  return {
    view,
    catalog,
    run,
    admitted,
    async add(id: string, transport: object, allowedToolNames: string[], fields: object = {}) {
      await run('createConnection', { id, transport, ...fields });
      return run('saveGrants', { id, allowedToolNames });
    },
    call(id: string, remoteName: string, agentId = 'agent') {
      const tool = admitted(id, remoteName);
      const stillAllowed = () => admitted(id, remoteName)?.fingerprint === tool.fingerprint;
      return catalog.dispatch(tool, agentId, { arguments: {}, stillAllowed });
    },
    close: () => catalog.close().then(view.close),
  };
}
