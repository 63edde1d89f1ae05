import { useEffect, useState } from 'react';
import { perform } from '@/components/console/perform';
import type { InputOf, OutputOf } from '@/lib/operations/perform';
import type { Answer } from '@/lib/server/console-runtime';

/** The answer for what is being typed, once typing pauses. It comes with the input that it belongs to. */
export function useAnswer<Name extends 'screen' | 'checkPattern'>(name: Name, input: InputOf<Name> | undefined) {
  const [latest, setLatest] = useState<{ input: InputOf<Name>; answer: Answer<OutputOf<Name>> }>();
  const json = JSON.stringify(input);
  useEffect(() => {
    if (!json) return setLatest(undefined);
    let wanted = true;
    const timer = setTimeout(async () => {
      const asked: InputOf<Name> = JSON.parse(json);
      const answer = await perform(name, asked);
      if (wanted) setLatest({ input: asked, answer });
    }, 200);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [name, json]);
  return latest;
}
