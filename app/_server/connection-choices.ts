import { query } from './query';

/** The connections that an agent or an approver can be limited to. */
export const connectionChoices = async () =>
  (await query('listConnections', {})).items.map(({ id, label }) => ({ id, label }));
