export const changeFilterNames = ['q', 'connectionId', 'agentId', 'from', 'to'] as const;
export const callFilterNames = [...changeFilterNames, 'status', 'toolId'] as const;

export type Log = 'calls' | 'changes';
export type Filters = Partial<Record<(typeof callFilterNames)[number], string>>;

/** The address of the log, narrowed by those of `filters` that are set. */
export function activityHref(filters: Filters & { format?: string }, path = '/activity'): string {
  const query = new URLSearchParams(Object.entries(filters).filter(([, value]) => value));
  return query.size > 0 ? `${path}?${query}` : path;
}
