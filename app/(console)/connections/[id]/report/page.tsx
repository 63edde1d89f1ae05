import { SearchX } from 'lucide-react';
import { query } from '@/app/_server/query';
import { type ConnectionPageProps, connectionPage } from '@/app/(console)/connections/[id]/connection-page';
import { toTool } from '@/components/picker/tool';
import { AdmittedTools } from '@/components/report/admitted-tools';
import { DownloadMenu } from '@/components/report/download-menu';
import { narrowReport } from '@/components/report/narrow-report';
import { RefusalGroups } from '@/components/report/refusal-groups';
import { ReportSearch } from '@/components/report/report-search';
import { EmptyState } from '@/components/ui/empty-state';
import { formatNumber, plural } from '@/components/ui/format';
import { Panel } from '@/components/ui/panel';

export const metadata = { title: 'Admission report' };

export default async function ReportPage(props: ConnectionPageProps) {
  const { id, editable } = await connectionPage(props);
  const wanted = String((await props.searchParams).q ?? '').trim();
  const whole = await query('getReport', { id });
  const { report, found } = narrowReport(whole, id, wanted);
  const names = new Set(report.didYouMean.flatMap(({ suggestions }) => suggestions));
  const offered = names.size > 0 ? (await query('getSurface', { id })).tools : [];
  const suggested = offered.filter(({ remoteName, publishedName }) => publishedName && names.has(remoteName));
  const admitted = whole.admitted.length;
  return (
    <>
      <div className="flex flex-wrap items-center gap-2">
        <p className="mr-auto font-semibold text-lg max-sm:w-full">
          {formatNumber(admitted)} of {plural(admitted + whole.refused.length, 'tool')} admitted
        </p>
        <ReportSearch />
        <DownloadMenu id={id} />
      </div>
      <RefusalGroups id={id} report={report} suggested={suggested.map(toTool)} editable={editable} />
      {(!wanted || report.admitted.length > 0) && <AdmittedTools id={id} admitted={report.admitted} />}
      {wanted && !found && (
        <Panel flush>
          <EmptyState icon={<SearchX />} title="This server offers no tool of that name">
            Check the spelling, or another connection. Some servers offer a tool only with a certain key or option.
          </EmptyState>
        </Panel>
      )}
    </>
  );
}
