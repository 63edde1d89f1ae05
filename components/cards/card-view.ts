import type { ApprovalItem } from '@/lib/operations/approvals/approval-item';
import { argumentRows, linesOnPhone } from './argument-rows';

/** A card for the browser. Its arguments travel as text, because React would drop a key named `__proto__`. */
export type CardView = Omit<ApprovalItem, 'arguments'> & {
  /** Null when they are too long for a list, and only the card's own page has them. */
  argumentsJson: string | null;
  argumentChars: number;
};

const listedChars = 16_000;
const listedLines = 60;

/** A `listed` card leaves out arguments that would weigh the list down, or push the cards behind it out of sight. */
export function toCardView({ arguments: args, focus, ...card }: ApprovalItem, { listed = false } = {}): CardView {
  const json = JSON.stringify(args);
  const fits = !listed || (json.length <= listedChars && linesOnPhone(argumentRows(args)) <= listedLines);
  return { ...card, focus: fits ? focus : undefined, argumentsJson: fits ? json : null, argumentChars: json.length };
}

/** What the person who looks at a card may do with it. */
export interface Powers {
  decide: boolean;
  waive: boolean;
  /** May open the pages of agents, connections and logged calls. */
  browse: boolean;
}

export const isSettled = ({ status }: Pick<CardView, 'status'>) => !['pending', 'approved', 'claimed'].includes(status);
