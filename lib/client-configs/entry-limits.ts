import { type ConnectionLimits, connectionLimitsSchema } from '@/lib/policy/limits';
import type { Fields } from './entry-fields';

export type Timeouts = Partial<Pick<ConnectionLimits, 'connectTimeoutSeconds' | 'callTimeoutSeconds'>>;

/**
 * `timeout` is in seconds for Cline (an hour at most) and in milliseconds for others (a second at least).
 * Where a number could be either and nothing marks the entry as Cline's, it is not carried over.
 */
function timeoutUnit(fields: Fields): number | undefined {
  const timeout = fields.peek('timeout');
  if (typeof timeout !== 'number') return undefined;
  if (timeout > 3600) return 1000;
  const fromCline = fields.peek('type') === 'streamableHttp' || fields.peek('autoApprove') !== undefined;
  return timeout < 1000 || fromCline ? 1 : undefined;
}

export function readTimeouts(fields: Fields): Timeouts {
  const spellings = [
    ['timeout', 'callTimeoutSeconds', timeoutUnit(fields)],
    ['tool_timeout_sec', 'callTimeoutSeconds', 1],
    ['startup_timeout_ms', 'connectTimeoutSeconds', 1000],
    ['startup_timeout_sec', 'connectTimeoutSeconds', 1],
  ] as const;
  const timeouts: Timeouts = {};
  for (const [name, limit, perSecond] of spellings) {
    const given = fields.peek(name);
    if (typeof given !== 'number' || !perSecond) continue;
    if (!connectionLimitsSchema.shape[limit].safeParse(given / perSecond).success) continue;
    timeouts[limit] = given / perSecond;
    fields.markRead(name);
  }
  return timeouts;
}
