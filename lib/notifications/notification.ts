export const notificationKinds = ['card', 'tools-changed', 'connection-down'] as const;
export type NotificationKind = (typeof notificationKinds)[number];

export interface Notification {
  kind: NotificationKind;
  /** One line. It leaves Gatehouse, so it holds no argument values. */
  title: string;
  /** The console page to open, starting with a slash. */
  path: string;
  connectionId: string | null;
  /** A channel hears once of each key, whichever instances enqueue it. */
  dedupeKey: string;
}

/** What a channel is given to send. */
export interface Message {
  /** The same on every attempt, so that a receiver can drop a repeat. */
  id: string;
  kind: string;
  title: string;
  link: string;
  connectionId: string | null;
  at: Date;
}
