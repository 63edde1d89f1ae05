import { readdirSync } from 'node:fs';
import { sep } from 'node:path';
import type { Gatehouse } from '@/e2e/support/gatehouse';
import { packagePath } from '@/lib/db/package-path';
import { dayMs } from '@/lib/policy/durations';

/** One of each thing that has a page of its own. */
export type Samples = Record<'connection' | 'agent' | 'card' | 'call' | 'withheld' | 'report' | 'tool', string>;

const day = (daysAgo: number) => new Date(Date.now() - daysAgo * dayMs).toISOString().slice(0, 10);

/** The segment before a parameter says what it stands for. */
function fill(route: string, samples: Samples): string {
  const after: Record<string, string> = {
    connections: samples.connection,
    agents: samples.agent,
    approvals: samples.card,
    activity: samples.call,
    calls: samples.call,
    withheld: samples.withheld,
    results: samples.withheld,
    history: samples.report,
    reports: samples.report,
  };
  return route.replace(/([\w-]+)\/[[{]\w+[\]}]/g, (_, before) => {
    if (!after[before]) throw new Error(`${route} needs a sample in bench/support/console-paths.ts.`);
    return `${before}/${after[before]}`;
  });
}

/** Every page in app/ and every GET of the API, found so that none can be forgotten; then the log's filters. */
export async function consolePaths(gatehouse: Gatehouse, samples: Samples): Promise<[name: string, path: string][]> {
  const pages = readdirSync(packagePath('app'), { recursive: true, encoding: 'utf8' })
    .map((file) => `/${file.replaceAll(sep, '/')}`)
    .filter((file) => file.endsWith('/page.tsx'))
    .map((file) => file.replace(/\/\([^)]+\)|\/page\.tsx$/g, '') || '/');
  const { paths }: { paths: Record<string, object> } = await gatehouse.api('GET', '/openapi.json');
  // An export is as long as the log, so its time is not that of a page.
  const lists = Object.keys(paths).filter((path) => 'get' in (paths[path] ?? {}) && !path.startsWith('/export/'));
  const routes = [...pages.sort(), ...lists.sort().map((path) => `/api/v1${path}`)];

  const filters = {
    'one day, weeks ago': `from=${day(20)}&to=${day(20)}`,
    'a rare outcome': 'status=unknown',
    'a rare tool': `toolId=${samples.tool}`,
    'an agent on a connection': `agentId=${samples.agent}&connectionId=${samples.connection}`,
    'a common word': 'q=refund',
    'one old order': 'q=A-77%22',
    'a word that is not there': 'q=zeppelin',
  };
  const [{ fingerprint }] = (await gatehouse.api('GET', `/connections/${samples.connection}/surface`)).tools;
  const query = (route: string) => (route.endsWith('/schema') ? `?${new URLSearchParams({ fingerprint })}` : '');
  return [
    ...routes.map((route): [string, string] => [route, fill(route, samples) + query(route)]),
    ...Object.entries(filters).map(([name, query]): [string, string] => [`/activity, ${name}`, `/activity?${query}`]),
    ['/, 30 days', '/?range=30d'],
    ['/api/v1/calls, 1,000 of them', '/api/v1/calls?limit=1000'],
  ];
}
