import { forbidden } from 'next/navigation';
import { query, viewer } from '@/app/_server/query';
import { formatBytes } from '@/components/activity/measures';
import { RetentionForm } from '@/components/activity/retention-form';
import { can } from '@/components/console/can';
import { Fact, Facts } from '@/components/ui/facts';
import { formatNumber } from '@/components/ui/format';
import { Panel } from '@/components/ui/panel';
import { LocalTime } from '@/components/ui/time';

export const metadata = { title: 'Retention' };

export default async function RetentionPage() {
  if (!can(await viewer(), 'admin.settings.manage')) forbidden();
  const [{ days, logBytes, oldestAt, database }, { entries }] = await Promise.all([
    query('getRetention', {}),
    query('getChain', {}),
  ]);
  return (
    <>
      <RetentionForm days={days} />
      <Panel title="The log now">
        <Facts>
          <Fact label="Entries">{formatNumber(entries)}</Fact>
          {oldestAt && (
            <Fact label="Oldest">
              <LocalTime at={oldestAt} />
            </Fact>
          )}
          <Fact label="Size">
            {formatBytes(logBytes)}, {database === 'embedded' ? 'in the embedded database' : 'on your Postgres server'}
          </Fact>
        </Facts>
      </Panel>
    </>
  );
}
