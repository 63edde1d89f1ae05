import { AsyncLocalStorage } from 'node:async_hooks';
import { randomUUID } from 'node:crypto';
import type { BetterAuthPlugin } from 'better-auth';
import { prismaAdapter } from 'better-auth/adapters/prisma';
import { betterAuth } from 'better-auth/minimal';
import type { Logger } from 'pino';
import type { Database, Transaction } from '@/lib/db/database';
import { ownOrigins } from './origins';
import { passwordLength } from './password-length';

export const authPath = '/api/auth';
export const clientAddressHeader = 'x-gatehouse-client-address';

export interface AuthOptions {
  db: Database;
  publicUrl: string;
  log: Logger;
}

const joined = new AsyncLocalStorage<Transaction>();

/** Runs `work` in a transaction that better-auth's queries join, so that its change and our log entry share it. */
export const transactWithAuth = <T>(db: Database, work: (tx: Transaction) => Promise<T>): Promise<T> =>
  db.transact((tx) => joined.run(tx, () => work(tx)));

const joiningClient = (db: Database) =>
  new Proxy(db.prisma, {
    get(outer, name) {
      const tx = joined.getStore();
      if (!tx) return Reflect.get(outer, name);
      return name === '$transaction' ? undefined : Reflect.get(tx.prisma, name);
    },
  });

export async function createAuth({ db, publicUrl, log }: AuthOptions, plugins: BetterAuthPlugin[]) {
  const auth = betterAuth({
    appName: 'Gatehouse',
    baseURL: publicUrl,
    basePath: authPath,
    secret: db.cipher.key('sign-in').toString('base64url'),
    database: prismaAdapter(joiningClient(db), { provider: 'postgresql' }),
    telemetry: { enabled: false },
    logger: { level: 'warn', log: (level, message) => log[level === 'error' ? 'warn' : 'debug'](message) },
    // The door counts failures itself, by account as well as by address.
    rateLimit: { enabled: false },
    trustedOrigins: (request) => ownOrigins(publicUrl, request?.headers),
    user: { modelName: 'person' },
    session: { expiresIn: 30 * 24 * 3600, disableSessionRefresh: true },
    // Linking is ours to do and to log, and a provider's tokens are of no use here.
    account: { accountLinking: { enabled: false }, updateAccountOnSignIn: false },
    onAPIError: { errorURL: '/sign-in' },
    emailAndPassword: {
      enabled: true,
      disableSignUp: true,
      minPasswordLength: passwordLength.min,
      maxPasswordLength: passwordLength.max,
    },
    advanced: {
      disableOriginCheck: false,
      // Cookies ignore ports, so two Gatehouses on one machine need different names for theirs.
      cookiePrefix: `gatehouse-${db.cipher.key('cookie-name').toString('hex', 0, 3)}`,
      useSecureCookies: false,
      defaultCookieAttributes: { secure: publicUrl.startsWith('https:') },
      ipAddress: { ipAddressHeaders: [clientAddressHeader] },
      database: { generateId: () => randomUUID() },
    },
    plugins,
  });
  await auth.$context;
  return auth;
}

export type Auth = Awaited<ReturnType<typeof createAuth>>;
