import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useCard } from '@/components/cards/use-card';
import { useOperation } from '@/components/console/use-operation';
import type { OutputOf } from '@/lib/operations/perform';
import type { JsonObject } from '@/lib/policy/json';

export type Reply = OutputOf<'callAsAgent'>;

interface Call {
  /** Who made it, even if another agent has been chosen since. */
  agentId: string;
  cardId?: string;
  reply?: Reply;
}

export type CallState = ReturnType<typeof useCall>;

/** Makes a call as an agent, and does what a good agent would: resumes once its card is decided, collects a late result. */
export function useCall(agentId: string, refreshedAt: number, openCardId?: string) {
  const { run, pending, error } = useOperation('callAsAgent', { refresh: false });
  const [call, setCall] = useState<Call>({ agentId, cardId: openCardId });
  const turn = useRef(0);
  const card = useCard(call.cardId, refreshedAt);

  async function send(from: Call, name: string, args: JsonObject) {
    const mine = ++turn.current;
    setCall(from);
    const answer = await run({ agentId: from.agentId, name, arguments: args });
    if (answer.ok && mine === turn.current) {
      setCall({ ...from, reply: answer.data, cardId: from.cardId ?? answer.data.outcome.approvalId });
    }
  }

  const { status = 'pending', callId } = call.reply?.outcome ?? {};
  const start = (name: string, args: JsonObject) => send({ agentId }, name, args);
  const collect = () => send(call, 'gatehouse_fetch_result', { callId });
  const resume = () => send(call, 'gatehouse_resume', { approvalId: call.cardId });

  const decided = status === 'pending' && card !== undefined && card.status !== 'pending';
  const finished = (status === 'running' || status === 'duplicate') && card?.status === 'done';
  const goOn = useEffectEvent(() => void (decided ? resume() : collect()));
  const due = decided ? 'resume' : finished && 'collect';
  useEffect(() => {
    if (due) goOn();
  }, [due]);

  return { start, collect, resume, card, reply: call.reply, pending, error };
}
