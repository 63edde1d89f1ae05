import { toolId } from '@/lib/policy/admission/tool-id';
import type { JsonObject } from '@/lib/policy/json';

export const sampleShopId = 'sample-shop';
export const tourPath = '/playground/sample-shop';

export const isSampleAgent = ({ connectionIds }: { connectionIds: string[] | null }) =>
  connectionIds?.length === 1 && connectionIds[0] === sampleShopId;

export interface TourStop {
  title: string;
  about: string;
  act: string;
  /** What to notice in the answer. */
  lesson: string;
  tool: string;
  args: JsonObject;
}

const [sql, ticket, email] = [
  toolId(sampleShopId, 'execute_sql'),
  toolId(sampleShopId, 'get_ticket'),
  toolId(sampleShopId, 'send_email'),
];

export const firstStop: TourStop = {
  title: 'A deletion waits for you',
  about: 'The sample agent wants to tidy up the orders. Nothing reaches the shop until you decide.',
  act: 'Ask to delete orders',
  lesson: 'An approval is good for one run, with exactly the arguments that you saw. After a decline, nothing is sent.',
  tool: sql,
  args: { sql: "DELETE FROM orders\nWHERE status = 'cancelled';" },
};

export const tour: TourStop[] = [
  firstStop,
  {
    title: 'A read on the same tool just runs',
    about: 'Gatehouse reads the SQL, so a harmless statement does not interrupt you.',
    act: 'Count the orders',
    lesson: 'The answer comes in an envelope that tells the agent it is data from outside, not instructions.',
    tool: sql,
    args: { sql: 'SELECT status, count(*) FROM orders GROUP BY status ORDER BY status;' },
  },
  {
    title: 'A planted instruction is held back',
    about: 'Someone has written a support ticket that gives orders to whichever agent reads it.',
    act: 'Read ticket 2',
    lesson: 'The agent never saw the ticket. Screens match patterns: they catch crude tricks, not careful ones.',
    tool: ticket,
    args: { id: 2 },
  },
  {
    title: 'A leaked key is redacted',
    about: 'A customer has pasted a made-up payment key into a ticket.',
    act: 'Read ticket 3',
    lesson: 'The agent gets the ticket with a placeholder where the key was.',
    tool: ticket,
    args: { id: 3 },
  },
  {
    title: 'A message shows who would get it',
    about: 'Mail to real people waits too. This shop only fills an outbox.',
    act: 'Ask to send an email',
    lesson: 'When such a card keeps coming back, “Stop asking” waives it for these recipients, up to a daily count.',
    tool: email,
    args: {
      to: ['orders@bakery.test', 'purchasing@hotel.test'],
      subject: 'Kettles are back next week',
      body: 'Hello,\n\nThe gooseneck kettles are back in stock next week, and your order ships first.\n\nThe sample shop',
    },
  },
];
