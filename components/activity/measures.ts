import { formatNumber } from '@/components/ui/format';

const brief = (value: number) => formatNumber(value < 10 ? Math.round(value * 10) / 10 : Math.round(value));

export function formatDuration(ms: number): string {
  if (ms < 999.5) return `${brief(ms)} ms`;
  if (ms < 120_000) return `${brief(ms / 1000)} s`;
  return ms < 7_200_000 ? `${brief(ms / 60_000)} min` : `${brief(ms / 3_600_000)} h`;
}

export function formatBytes(bytes: number): string {
  if (bytes < 1000) return `${bytes} B`;
  if (bytes < 1e6) return `${brief(bytes / 1000)} kB`;
  return bytes < 1e9 ? `${brief(bytes / 1e6)} MB` : `${brief(bytes / 1e9)} GB`;
}
