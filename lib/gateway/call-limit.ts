import { minuteMs } from '@/lib/policy/durations';

/** At most `perMinute` calls in any minute, for each agent on this instance. */
export function createCallLimit(now: () => number = () => performance.now()) {
  const windows = new Map<string, { times: number[]; oldest: number }>();

  /** Counts a call and gives 0, or leaves it uncounted and gives the seconds until one would fit. */
  return (agentId: string, perMinute: number): number => {
    const at = now();
    const window = windows.getOrInsert(agentId, { times: [], oldest: 0 });
    while ((window.times[window.oldest] ?? at) <= at - minuteMs) window.oldest++;
    if (window.oldest > window.times.length / 2) {
      window.times.splice(0, window.oldest);
      window.oldest = 0;
    }
    if (window.times.length - window.oldest >= perMinute) {
      return Math.ceil(((window.times.at(-perMinute) ?? at) + minuteMs - at) / 1000);
    }
    window.times.push(at);
    return 0;
  };
}
