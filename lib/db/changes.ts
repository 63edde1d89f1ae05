/** Something that changed. It carries ids only: a listener reads the rest. */
export type Change =
  /** Anything that the call path reads: agents, people, connections, grants, rules, screens, brakes. */
  | { topic: 'view' }
  | { topic: 'approval'; id: string }
  /** A connection's status, offer or report. */
  | { topic: 'connection'; id: string }
  | { topic: 'result'; id: string }
  /** A client's cancel, on its way to the instance that holds the call. */
  | { topic: 'cancel'; id: string }
  | { topic: 'log' }
  | { topic: 'notification' }
  | { topic: 'settings' }
  /** Other instances' changes may have gone unheard. Whoever waits on an id reads it again. */
  | { topic: 'gap' };

export type ChangeListener = (change: Change) => unknown;

export interface Changes {
  /** Hears this instance's changes and other instances'. Returns the way to stop. */
  subscribe(listener: ChangeListener): () => void;
  /** Tells this instance's listeners, and resolves once they have all finished. */
  emit(change: Change): Promise<void>;
}

export function createChanges(onError: (error: unknown) => void): Changes {
  const listeners = new Set<ChangeListener>();
  return {
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    async emit(change) {
      await Promise.all([...listeners].map(async (listener) => listener(change)).map((done) => done.catch(onError)));
    },
  };
}
