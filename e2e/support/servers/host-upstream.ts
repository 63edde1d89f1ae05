// Holds one upstream open, as Gatehouse does, for a test to kill: host-upstream.ts <transport as JSON>
import pino from 'pino';
import { defaultConnectionLimits } from '@/lib/policy/limits';
import { openUpstream } from '@/lib/upstream/upstream';

openUpstream({
  transport: JSON.parse(process.argv[2]),
  limits: defaultConnectionLimits,
  on: { state: ({ status }) => console.log(status), tools: async () => {}, era() {} },
  log: pino(),
});
