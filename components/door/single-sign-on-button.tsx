'use client';

import { Building2 } from 'lucide-react';
import { Button } from '@/components/ui/button';
import { ErrorNote } from '@/components/ui/callout';
import { useDoor } from './use-door';

export interface SingleSignOn {
  label: string;
  publicUrl: string;
}

export function SingleSignOnButton({ label, publicUrl, next }: SingleSignOn & { next: string }) {
  const { send, pending, error } = useDoor<{ url: string }>('sign-in/sso');

  function begin() {
    // The provider returns to the public URL alone, and the cookie that it is checked against must be set there.
    if (window.location.origin === new URL(publicUrl).origin) void send({ next }, ({ url }) => url);
    else window.location.assign(`${publicUrl}/sign-in?${new URLSearchParams({ next })}`);
  }

  return (
    <>
      <Button size="lg" icon={<Building2 />} pending={pending} onClick={begin}>
        <span className="truncate">Continue with {label}</span>
      </Button>
      <ErrorNote>{error}</ErrorNote>
      <p className="flex items-center gap-3 text-muted text-sm before:flex-1 before:border-t after:flex-1 after:border-t">
        or
      </p>
    </>
  );
}
