import { classifyCall, loadClassifier } from '@/lib/policy/classifier/classify-call';
import type { JsonObject } from '@/lib/policy/json';
import type { ToolDefinition } from '@/lib/policy/tool';

const tool = (name: string, ...inputs: string[]): ToolDefinition => ({
  name,
  inputSchema: { type: 'object', properties: Object.fromEntries(inputs.map((input) => [input, {}])) },
});

const sql = tool('execute_sql', 'query');
const shell = tool('run_command', 'command');
const KiB = 1024;

const fill = (piece: string, bytes: number) => piece.repeat(Math.floor(bytes / piece.length));
const report = (bytes: number) =>
  `SELECT ${fill('coalesce(sum(orders.total_amount), 0) AS revenue, customers.display_name, ', bytes - 130)}1 FROM orders JOIN customers ON customers.id = orders.customer_id WHERE orders.state = 'paid' GROUP BY 2`;

const growing: [string, ToolDefinition, (bytes: number) => JsonObject][] = [
  ['Postgres query', sql, (bytes) => ({ query: report(bytes) })],
  [
    'MySQL query',
    sql,
    (bytes) => ({ query: `${report(bytes - 20).replace('FROM orders', 'FROM `orders`')} LIMIT 5, 10` }),
  ],
  [
    'MySQL query only its own parser takes',
    sql,
    (bytes) => ({ query: report(bytes - 20).replace(' JOIN ', ' STRAIGHT_JOIN ') }),
  ],
  [
    'Commented migration',
    sql,
    (bytes) => ({ query: fill('-- one more\nALTER TABLE orders ADD COLUMN note text;\n', bytes) }),
  ],
  ['SQL built to backtrack', sql, (bytes) => ({ query: `SELECT ${fill('(SELECT CASE WHEN (', bytes - 10)}` })],
  [
    'Many statements built to backtrack',
    sql,
    (bytes) => ({
      query: Array.from({ length: bytes / 256 }, (_, n) => `SELECT ${n}, ${fill('(SELECT CASE WHEN (', 240)}`),
    }),
  ],
  ['Shell pipeline', shell, (bytes) => ({ command: `${fill('grep -rn "needle" src | sort && ', bytes - 10)}ls` })],
  ['Shell built to nest', shell, (bytes) => ({ command: fill('echo $(', bytes) })],
  ['Shell built to nest quotes', shell, (bytes) => ({ command: `echo ${fill('"${a:-', bytes - 10)}` })],
  [
    'Batch of records',
    tool('create_records', 'records'),
    (bytes) => ({
      records: Array.from({ length: bytes / 64 }, (_, id) => ({ id, name: 'A customer', type: 'lead', status: 'new' })),
    }),
  ],
];

/** Microseconds a verdict, in the best of several rounds, which leaves out other work on the machine. */
function time(definition: ToolDefinition, args: JsonObject): number {
  let best = Infinity;
  let calls = 1;
  const deadline = performance.now() + 400;
  for (let round = 0; round < 3 || performance.now() < deadline; round++) {
    const start = performance.now();
    const cpu = process.cpuUsage();
    for (let call = 0; call < calls; call++) classifyCall(definition, args);
    const { user, system } = process.cpuUsage(cpu);
    const wall = performance.now() - start;
    // A long round is sure to be interrupted, and only then is the CPU clock fine enough to use.
    const elapsed = wall > 20 ? Math.min(wall, (user + system) / 1000) : wall;
    best = Math.min(best, (elapsed * 1000) / calls);
    if (elapsed < 0.5) calls *= 2;
  }
  return Number(best.toPrecision(3));
}

await loadClassifier();
console.log('Microseconds for one verdict');
console.table({
  'Ordinary read': time(tool('list_issues', 'owner', 'repo', 'state'), { owner: 'acme', repo: 'shop', state: 'open' }),
  'Ordinary write': time(tool('create_issue', 'title', 'body'), {
    title: 'Slow page',
    body: fill('It takes long. ', KiB),
    labels: ['bug'],
  }),
  'Chosen action': time(tool('manage_labels', 'action', 'name'), { action: 'create', name: 'bug' }),
  'Email, with its card': time(tool('send_email', 'to', 'body'), { to: ['a@acme.test', 'b@acme.test'], body: 'Hello' }),
  'Short query': time(sql, { query: 'SELECT * FROM orders WHERE id = 7' }),
});
const sizes = (definition: ToolDefinition, args: (bytes: number) => JsonObject) =>
  Object.fromEntries([1, 16, 256].map((size) => [`${size} KiB`, time(definition, args(size * KiB))]));
console.table(Object.fromEntries(growing.map(([name, definition, args]) => [name, sizes(definition, args)])));
