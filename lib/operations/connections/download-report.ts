import { z } from 'zod';
import { readReport } from '@/lib/catalog/read-connection';
import { readStoredReport } from '@/lib/catalog/report-history';
import { Download, defineOperation } from '@/lib/operations/define';
import { reportMarkdown } from '@/lib/policy/admission/report-markdown';
import { connectionKey, reportId } from './fields';

export const downloadReport = defineOperation({
  route: 'GET /connections/{id}/report/download',
  summary: 'The current report, or a stored one, as a JSON or Markdown file',
  permission: 'console.read',
  input: connectionKey.extend({ format: z.enum(['json', 'markdown']).default('json'), reportId: reportId.optional() }),
  async run({ db }, { id, format, reportId }) {
    const { at, report } = reportId
      ? await readStoredReport(db.prisma, id, reportId)
      : { at: new Date().toISOString(), report: await readReport(db.prisma, id) };
    const name = `${id}-admission-report`;
    return format === 'json'
      ? new Download(`${name}.json`, 'application/json', [JSON.stringify({ connectionId: id, at, ...report }, null, 2)])
      : new Download(`${name}.md`, 'text/markdown; charset=utf-8', [reportMarkdown(id, at, report)]);
  },
});
