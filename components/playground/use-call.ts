import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useCard } from '@/components/cards/use-card';
import { useOperation } from '@/components/console/use-operation';
import type { OutputOf } from '@/lib/operations/perform';
import type { JsonObject } from '@/lib/policy/json';

export type Reply = OutputOf<'callAsAgent'>;

export type CallState = ReturnType<typeof useCall>;

/** Makes a call as an agent, and does what a good agent would: resumes once its card is decided, collects a late result. */
export function useCall(agentId: string, refreshedAt: number, openCardId?: string) {
  const { run, pending, error } = useOperation('callAsAgent', { refresh: false });
  const [call, setCall] = useState<{ cardId?: string; reply?: Reply }>({ cardId: openCardId });
  const turn = useRef(0);
  const card = useCard(call.cardId, refreshedAt);

  async function send(name: string, args: JsonObject, cardId?: string) {
    const mine = ++turn.current;
    const answer = await run({ agentId, name, arguments: args });
    if (answer.ok && mine === turn.current)
      setCall({ reply: answer.data, cardId: cardId ?? answer.data.outcome.approvalId });
  }

  function start(name: string, args: JsonObject) {
    setCall({});
    return send(name, args);
  }

  const { status = 'pending', callId } = call.reply?.outcome ?? {};
  const collect = () => send('gatehouse_fetch_result', { callId }, call.cardId);
  const resume = () => send('gatehouse_resume', { approvalId: call.cardId }, call.cardId);

  const decided = status === 'pending' && card !== undefined && card.status !== 'pending';
  const finished = (status === 'running' || status === 'duplicate') && card?.status === 'done';
  const goOn = useEffectEvent(() => void (decided ? resume() : collect()));
  const due = decided ? 'resume' : finished && 'collect';
  useEffect(() => {
    if (due) goOn();
  }, [due]);

  return { start, collect, resume, card, reply: call.reply, pending, error };
}
