import { readReport } from '@/lib/catalog/read-connection';
import { defineOperation } from '@/lib/operations/define';
import { reportSchema } from '@/lib/policy/admission/report';
import { connectionKey, connectionStateSchema } from './fields';

export const refreshConnection = defineOperation({
  route: 'POST /connections/{id}/refresh',
  summary: 'List the tools again, or reconnect now. Unless `status` is `connected`, the report is of the last list',
  permission: 'admin.integrations.manage',
  input: connectionKey,
  output: reportSchema.extend(connectionStateSchema.shape),
  async run({ db, catalog, actor }, { id }) {
    await catalog.refresh(id, actor);
    return { ...(await readReport(db.prisma, id)), id, ...catalog.state(id) };
  },
});
