import { z } from 'zod';
import { connectionChoices } from '@/app/_server/connection-choices';
import { query } from '@/app/_server/query';
import type { InputOf } from '@/lib/operations/perform';

export type SearchParams = Promise<Record<string, string | string[] | undefined>>;

/** Reads the filters as the API does, so that a link with a bad one can be told what is wrong with it. */
export async function readSearch(searchParams: SearchParams, fields: z.ZodRawShape) {
  const params = await searchParams;
  const given = [...Object.keys(fields), 'cursor'].flatMap((name) => {
    const [value] = [params[name]].flat();
    return value ? [[name, value]] : [];
  });
  const input: InputOf<'listCalls'> = Object.fromEntries(given);
  const issue = z.object(fields).safeParse(input).error?.issues[0];
  return { input, filtered: given.length > 0, problem: issue && `${issue.path.join('.')}: ${issue.message}` };
}

export async function filterChoices() {
  const [connections, { items }] = await Promise.all([connectionChoices(), query('listAgents', {})]);
  return { connections, agents: items.map(({ id, name }) => ({ id, label: name })) };
}
