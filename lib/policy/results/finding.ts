export const screenNames = ['secrets', 'injection', 'correspondence'] as const;
export type ScreenName = (typeof screenNames)[number];

export interface Finding {
  screen: ScreenName;
  rule: string;
  /** Where it stands in the text as it was before redaction, in UTF-16 units. */
  start?: number;
  end?: number;
  /** For a tool's definition: the words that matched, with hidden characters made visible. */
  excerpt?: string;
}

export interface Match {
  rule: string;
  start: number;
  end: number;
}

/** Findings are stored and shown, so a screen lists no more than this. Redaction itself has no such limit. */
export const maxFindings = 100;
