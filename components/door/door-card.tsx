import type { ReactNode } from 'react';
import { ButtonLink } from '@/components/ui/button';
import { Progress } from '@/components/ui/progress';

interface DoorCardProps {
  title: ReactNode;
  description?: ReactNode;
  children?: ReactNode;
}

/** The one box on a page before sign-in. */
export function DoorCard({ title, description, children }: DoorCardProps) {
  return (
    <section className="flex flex-col gap-5 rounded-2xl border bg-surface p-5 shadow-xs sm:p-7">
      <header className="flex flex-col gap-1.5">
        <h1 className="wrap-anywhere font-semibold text-xl tracking-tight">{title}</h1>
        {description && <p className="wrap-anywhere text-muted">{description}</p>}
      </header>
      {children}
    </section>
  );
}

export function CheckingLink() {
  return (
    <DoorCard title="One moment">
      <Progress label="Checking the link" />
    </DoorCard>
  );
}

export function DeadLink({ message }: { message: string }) {
  return (
    <DoorCard title="This link does not work" description={message}>
      <ButtonLink href="/" size="lg">
        Go to Gatehouse
      </ButtonLink>
    </DoorCard>
  );
}
