import { query } from '@/app/_server/query';
import { ReportEntry } from '@/components/report/report-entry';

export const metadata = { title: 'Stored report' };

export default async function StoredReportPage({ params }: { params: Promise<{ id: string; reportId: string }> }) {
  const { id, reportId } = await params;
  return <ReportEntry id={id} entry={await query('getStoredReport', { id, reportId })} />;
}
