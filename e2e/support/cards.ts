import { vi } from 'vitest';

export const eventually = (check) => vi.waitFor(check, { timeout: 30_000, interval: 20 });

export const pendingCards = async (gatehouse) =>
  (await gatehouse.api('GET', '/approvals?status=pending&limit=1000')).items;

/** Waits for the pending card with these arguments. */
export const cardFor = (gatehouse, args: object) =>
  eventually(async () => {
    const card = (await pendingCards(gatehouse)).find(
      (each) => JSON.stringify(each.arguments) === JSON.stringify(args),
    );
    if (!card) throw new Error(`No card for ${JSON.stringify(args)}`);
    return card;
  });

export const decide = (gatehouse, id: string, decision: 'approve' | 'decline', fields: object = {}) =>
  gatehouse.request('POST', `/approvals/${id}/decision`, { decision, ...fields });

/** Waits until the log shows a call with these arguments that ended so. */
export const loggedCall = (gatehouse, args: object, fields: object) =>
  eventually(async () => {
    const { items } = await gatehouse.api('GET', '/calls?limit=200');
    const fits = (call) =>
      Object.entries({ ...fields, arguments: args }).every(
        ([name, value]) => JSON.stringify(call[name]) === JSON.stringify(value),
      );
    return items.find(fits) ?? Promise.reject(new Error(`No logged call like ${JSON.stringify({ args, ...fields })}`));
  });
