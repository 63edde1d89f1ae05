import { isDeepStrictEqual } from 'node:util';
import type { Cipher } from '@/lib/db/cipher';
import type { Prisma } from '@/lib/db/generated/client';
import { admit, type Entry, isNameless } from '@/lib/policy/admission/admit';
import { toListing } from '@/lib/policy/admission/listing';
import type { ToolRefusal } from '@/lib/policy/admission/refusals';
import { isRemoteName, toolId } from '@/lib/policy/admission/tool-id';
import { oauthSecrets, type StoredSignIn } from '@/lib/upstream/oauth/stored-sign-in';
import type { ConnectionView, ToolView } from './snapshot';
import { findConnectionRow, toStoredConnection } from './stored-connection';
import { toOwnerRule, toWaiver } from './stored-rules';
import { openTransport, secretValues } from './stored-transport';

/** A connection before its screens are compiled, which takes every connection's secrets. */
export interface LoadedConnection {
  revision: string;
  secrets: string[];
  view: Omit<ConnectionView, 'screens'>;
}

export async function findConnections(prisma: Prisma.TransactionClient, ids: string[]) {
  const rows = [];
  for (const connectionId of ids) {
    const row = await findConnectionRow(prisma, connectionId);
    const oldestFirst = { where: { connectionId }, orderBy: { createdAt: 'asc' } } as const;
    const rules = await prisma.rule.findMany(oldestFirst);
    const waivers = await prisma.waiver.findMany(oldestFirst);
    const signIn = await prisma.upstreamSignIn.findUnique({ where: { connectionId } });
    if (row) rows.push({ ...row, rules, waivers, signIn });
  }
  return rows;
}

type Row = Awaited<ReturnType<typeof findConnections>>[number];

interface Sources {
  cipher: Cipher;
  publishedNames: ReadonlyMap<string, string>;
  previous: LoadedConnection | undefined;
}

export function buildConnection(row: Row, { cipher, publishedNames, previous }: Sources): LoadedConnection {
  const stored = toStoredConnection(row);
  const { entries, allowlistedButAbsent } = admit(stored);
  const known = new Map(previous?.view.tools.map((tool) => [tool.remoteName, tool]));
  const publishedAlike = previous?.view.label === row.label && isDeepStrictEqual(previous.view.limits, stored.limits);

  function toToolView(entry: Entry): ToolView {
    const { remoteName, fingerprint, definition, readOnly } = entry;
    const id = toolId(row.id, remoteName);
    const publishedName = publishedNames.get(id);
    if (!publishedName) throw new Error(`${id} is pinned but has no published name.`);
    const itsOwn = (each: { remoteName: string }) => each.remoteName === remoteName;
    const facts = {
      toolId: id,
      publishedName,
      remoteName,
      connectionId: row.id,
      fingerprint,
      definition,
      readOnly,
      pickedReadOnly: entry.grant?.readOnly === true,
      rules: row.rules.filter(itsOwn).map(toOwnerRule),
      waivers: row.waivers.filter(itsOwn).map(toWaiver),
    };
    const before = known.get(remoteName);
    if (before && publishedAlike && isDeepStrictEqual(before, { ...facts, listing: before.listing })) return before;
    return { ...facts, listing: toListing(stored, entry, publishedName) };
  }

  const refusals = new Map<string, ToolRefusal>();
  for (const entry of entries) if (entry.refusal && !isNameless(entry)) refusals.set(entry.remoteName, entry.refusal);
  for (const name of allowlistedButAbsent.filter(isRemoteName)) refusals.set(name, 'allowlisted-but-absent');
  const signIn: StoredSignIn | undefined = row.signIn?.state ? JSON.parse(cipher.open(row.signIn.state)) : undefined;

  return {
    revision: row.revision,
    secrets: [...secretValues(openTransport(cipher, row.transport)), ...oauthSecrets(signIn)],
    view: {
      id: row.id,
      label: row.label,
      enabled: row.enabled,
      paused: row.paused,
      perAgent: row.perAgent,
      limits: stored.limits,
      transportVersion: row.transportVersion,
      sealedTransport: row.transport,
      signedIn: signIn?.active !== undefined,
      era: row.era,
      offeredCount: entries.length,
      tools: entries.filter(({ refusal }) => refusal === null).map(toToolView),
      refusals,
    },
  };
}
