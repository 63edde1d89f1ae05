import { isIPv6 } from 'node:net';
import { resolve } from 'node:path';
import envPaths from 'env-paths';
import { z } from 'zod';
import { Fault } from '@/lib/policy/fault';

const secret = z.string().min(32, 'must be 32 characters or more').optional();
const port = 'must be a whole number from 1 to 65535';

const environment = z.object({
  PORT: z.coerce.number(port).int(port).min(1, port).max(65_535, port).default(7878),
  GATEHOUSE_HOST: z.union([z.ipv6(), z.hostname()], 'must be a host name or an IP address').default('127.0.0.1'),
  GATEHOUSE_URL: z
    .url({ protocol: /^https?$/, error: 'must be an http:// or https:// address', abort: true })
    .refine((url) => new URL(url).href === `${new URL(url).origin}/`, 'must have no path, query or password')
    .optional(),
  GATEHOUSE_DATA_DIR: z.string().optional(),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must start with postgres://')
    .optional(),
  GATEHOUSE_SECRET: secret,
  GATEHOUSE_ADMIN_TOKEN: secret,
  GATEHOUSE_LOG_LEVEL: z.enum(['debug', 'info', 'warn', 'error'], 'must be debug, info, warn or error').default('info'),
  GATEHOUSE_CONSOLE: z.enum(['on', 'off', 'dev'], 'must be on, off or dev').default('on'),
  GATEHOUSE_PROXY_COUNT: z.coerce.number('must be a whole number').int('must be a whole number').min(0).default(0),
});

export type Settings = ReturnType<typeof readSettings>;

export function readSettings(env: NodeJS.ProcessEnv = process.env) {
  const parsed = environment.safeParse(Object.fromEntries(Object.entries(env).filter(([, value]) => value !== '')));
  if (!parsed.success) {
    const problems = parsed.error.issues.map(({ path, message }) => `${path.join('.')} ${message}`);
    throw new Fault('invalid-input', `${problems.join('; ')}.`);
  }
  const given = parsed.data;
  return {
    port: given.PORT,
    host: given.GATEHOUSE_HOST,
    publicUrl: new URL(given.GATEHOUSE_URL ?? `http://${reachable(given.GATEHOUSE_HOST)}:${given.PORT}`).origin,
    dataDir: resolve(given.GATEHOUSE_DATA_DIR ?? envPaths('gatehouse', { suffix: '' }).data),
    databaseUrl: given.DATABASE_URL,
    secret: given.GATEHOUSE_SECRET,
    adminToken: given.GATEHOUSE_ADMIN_TOKEN,
    logLevel: given.GATEHOUSE_LOG_LEVEL,
    console: given.GATEHOUSE_CONSOLE,
    proxyCount: given.GATEHOUSE_PROXY_COUNT,
  };
}

function reachable(host: string): string {
  if (host === '0.0.0.0' || host === '::') return '127.0.0.1';
  return isIPv6(host) ? `[${host}]` : host;
}
