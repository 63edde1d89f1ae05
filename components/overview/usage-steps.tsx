import { activityHref } from '@/components/activity/activity-href';
import { useNow } from '@/components/ui/use-now';
import { countOf, groups, type Usage } from './usage-groups';

const day = new Intl.DateTimeFormat(undefined, { month: 'short', day: 'numeric' });
const hour = new Intl.DateTimeFormat(undefined, { hour: 'numeric', minute: '2-digit' });

/** The steps of the range, named in the reader's own zone. The server cannot know that, and leaves the names blank. */
export function useSteps({ series, stepMs, range }: Usage) {
  const inBrowser = useNow(3_600_000) !== undefined;
  return series.map((point) => {
    const start = Date.parse(point.start);
    const counts = groups.map((group) => countOf(group, point));
    // By its middle, since a day may begin an hour off midnight once the clocks have changed.
    const date = inBrowser ? day.format(start + stepMs / 2) : '';
    const hours = inBrowser ? `${date}, ${hour.format(start)} to ${hour.format(start + stepMs)}` : '';
    return {
      start,
      counts,
      total: counts.reduce((sum, count) => sum + count),
      name: range === '30d' ? date : hours,
      tick: range === '24h' && inBrowser ? hour.format(start) : date,
      href: activityHref({ from: point.start, to: new Date(start + stepMs - 1).toISOString() }),
    };
  });
}

export type Step = ReturnType<typeof useSteps>[number];
