import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { Services } from '@/lib/operations/services';

export function createMetrics({ gateway, journal, view, catalog, db }: Services): Registry {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry, eventLoopMonitoringPrecision: 100 });

  const calls = new Histogram({
    name: 'gatehouse_call_duration_seconds',
    help: 'Tool calls by outcome, including any time held for a card.',
    labelNames: ['status'],
    buckets: [0.001, 0.005, 0.025, 0.1, 0.5, 2, 10, 60],
    registers,
  });
  gateway.onCall((status, durationMs) => calls.observe({ status }, durationMs / 1000));

  const gauge = (name: string, help: string, read: () => number | Promise<number>) =>
    new Gauge({
      name,
      help,
      registers,
      async collect() {
        this.set(await read());
      },
    });
  gauge('gatehouse_ready', '1 while this instance can check calls.', () => (view.current() ? 1 : 0));
  gauge('gatehouse_journal_backlog', 'Calls on file that are not yet in Postgres.', () => journal.backlog);
  gauge('gatehouse_pending_cards', 'Cards that wait for a person.', () =>
    db.prisma.approval.count({ where: { status: 'pending', expiresAt: { gt: new Date() } } }).catch(() => Number.NaN),
  );

  new Gauge({
    name: 'gatehouse_connection_status',
    help: "1 for each connection's current status on this instance.",
    labelNames: ['connection', 'status'],
    registers,
    collect() {
      this.reset();
      for (const connection of view.current()?.connections.keys() ?? []) {
        this.set({ connection, status: catalog.status(connection) }, 1);
      }
    },
  });
  return registry;
}
