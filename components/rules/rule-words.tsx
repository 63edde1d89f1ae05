import { Ban, CircleCheck, Hand } from 'lucide-react';

export const modes = {
  ask: {
    label: 'Always ask',
    tone: 'accent',
    icon: <Hand />,
    effect: 'These calls wait for a person, even harmless ones. No waiver covers them.',
  },
  block: {
    label: 'Block',
    tone: 'warn',
    icon: <Ban />,
    effect: 'These calls are refused, and the agent is told which rule did it.',
  },
  auto: {
    label: 'Exception',
    tone: 'neutral',
    icon: <CircleCheck />,
    effect: "These calls skip this tool's rules that have no condition. They still get a card if they are dangerous.",
  },
} as const;

export const waiverKinds = { send: 'Messages', unknown: 'Unknown effect' } as const;
