import { useEffect, useState } from 'react';
import { type DoorAnswer, knock } from './knock';

/** Posts to a sign-in route from a form. */
export function useDoor<T = unknown>(path: string) {
  const [pending, setPending] = useState(false);
  const [error, setError] = useState<string>();

  /** `onward` may name a page to load next; the form then stays pending until it has. */
  async function send(body: object, onward?: (data: T) => string | undefined) {
    setError(undefined);
    setPending(true);
    const answer = await knock<T>(path, body);
    const url = answer.ok ? onward?.(answer.data) : undefined;
    if (!answer.ok) setError(answer.error.message);
    if (url) window.location.assign(url);
    else setPending(false);
    return answer;
  }

  return { send, pending, error };
}

/** Asks a sign-in route about one value as the page opens. Undefined until it answers. */
export function useDoorAnswer<T>(path: string, name: string, value: string): DoorAnswer<T> | undefined {
  const [answer, setAnswer] = useState<DoorAnswer<T>>();
  useEffect(() => {
    void knock<T>(path, { [name]: value }).then(setAnswer);
  }, [path, name, value]);
  return answer;
}
