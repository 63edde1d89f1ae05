import { query } from '@/app/_server/query';
import { type ConnectionPageProps, connectionPage } from '@/app/(console)/connections/[id]/connection-page';
import { AdmittedTools } from '@/components/report/admitted-tools';
import { DownloadMenu } from '@/components/report/download-menu';
import { RefusalGroups } from '@/components/report/refusal-groups';
import { formatNumber, plural } from '@/components/ui/format';

export const metadata = { title: 'Admission report' };

export default async function ReportPage(props: ConnectionPageProps) {
  const { id, editable } = await connectionPage(props);
  const report = await query('getReport', { id });
  const { admitted, refused, didYouMean } = report;
  const names = new Set(didYouMean.flatMap(({ suggestions }) => suggestions));
  const offered = names.size > 0 ? (await query('getSurface', { id })).tools : [];
  const suggested = offered.filter(({ remoteName, publishedName }) => publishedName && names.has(remoteName));
  return (
    <>
      <div className="flex items-center justify-between gap-4">
        <p className="font-semibold text-lg">
          {formatNumber(admitted.length)} of {plural(admitted.length + refused.length, 'tool')} admitted
        </p>
        <DownloadMenu id={id} />
      </div>
      <RefusalGroups id={id} report={report} suggested={suggested} editable={editable} />
      <AdmittedTools id={id} admitted={admitted} />
    </>
  );
}
