import { CircleAlert, CircleCheck, CircleDashed, Info, TriangleAlert } from 'lucide-react';

/** `danger` is for what destroys something. A failure or anything else that needs a look is `warn`. */
export type Tone = 'neutral' | 'accent' | 'ok' | 'warn' | 'danger';

export const tones = {
  neutral: { ink: 'text-muted', soft: 'bg-sunken', line: 'border-line', icon: <CircleDashed /> },
  accent: { ink: 'text-accent-ink', soft: 'bg-accent-soft', line: 'border-accent-ink/20', icon: <Info /> },
  ok: { ink: 'text-ok-ink', soft: 'bg-ok-soft', line: 'border-ok-ink/20', icon: <CircleCheck /> },
  warn: { ink: 'text-warn-ink', soft: 'bg-warn-soft', line: 'border-warn-ink/20', icon: <CircleAlert /> },
  danger: { ink: 'text-danger-ink', soft: 'bg-danger-soft', line: 'border-danger-ink/20', icon: <TriangleAlert /> },
} satisfies Record<Tone, unknown>;
