'use client';

import { CircleAlert, Compass, Lock } from 'lucide-react';
import { Button, ButtonLink } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';

export function PageFailed({ retry }: { retry(): void }) {
  return (
    <EmptyState
      heading="h1"
      icon={<CircleAlert />}
      title="This page could not be loaded"
      action={
        <Button variant="primary" onClick={() => retry()}>
          Try again
        </Button>
      }
    >
      Try again. If it keeps failing, the log where Gatehouse runs has the cause.
    </EmptyState>
  );
}

export function PageNotFound() {
  return (
    <EmptyState
      heading="h1"
      icon={<Compass />}
      title="There is nothing here"
      action={<ButtonLink href="/">Go to the start</ButtonLink>}
    >
      It may have been removed, or the link may be incomplete.
    </EmptyState>
  );
}

export function PageForbidden() {
  return (
    <EmptyState
      heading="h1"
      icon={<Lock />}
      title="Your role cannot open this page"
      action={<ButtonLink href="/approvals">Go to approvals</ButtonLink>}
    >
      If you need it, ask an owner to change your role.
    </EmptyState>
  );
}
