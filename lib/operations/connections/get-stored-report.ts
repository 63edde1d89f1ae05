import { readStoredReport, reportBefore } from '@/lib/catalog/report-history';
import { defineOperation } from '@/lib/operations/define';
import { reportChanges } from '@/lib/policy/admission/report-changes';
import { connectionKey, reportId } from './fields';

export const getStoredReport = defineOperation({
  route: 'GET /connections/{id}/reports/{reportId}',
  summary: 'One stored report, with all that changed since the one before',
  permission: 'console.read',
  input: connectionKey.extend({ reportId }),
  async run({ db }, { id, reportId }) {
    const stored = await readStoredReport(db.prisma, id, reportId);
    return { ...stored, changes: reportChanges(await reportBefore(db.prisma, id, reportId), stored.report) };
  },
});
