import { useEffect, useState } from 'react';
import type { InputOf, OperationName, OutputOf } from '@/lib/operations/perform';
import type { Answer } from '@/lib/server/console-runtime';
import { perform } from './perform';

export const typingPauseMs = 200;

/** Asks again whenever the input has changed and then stood for `pauseMs`. The answer comes with its input. */
export function useAnswer<Name extends OperationName>(name: Name, input: InputOf<Name> | undefined, pauseMs = 0) {
  const [latest, setLatest] = useState<{ input: InputOf<Name>; answer: Answer<OutputOf<Name>> }>();
  const json = JSON.stringify(input);
  useEffect(() => {
    if (!json) return setLatest(undefined);
    let wanted = true;
    const timer = setTimeout(async () => {
      const asked: InputOf<Name> = JSON.parse(json);
      const answer = await perform(name, asked);
      if (wanted) setLatest({ input: asked, answer });
    }, pauseMs);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [name, json, pauseMs]);
  return latest;
}
