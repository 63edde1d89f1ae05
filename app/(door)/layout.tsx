import type { ReactNode } from 'react';
import { Logo } from '@/components/ui/logo';

export default function DoorLayout({ children }: { children: ReactNode }) {
  return (
    <main className="mx-auto flex min-h-dvh w-full max-w-md flex-col gap-6 px-4 pt-8 pb-12 sm:pt-[12vh]">
      <div className="self-center">
        <Logo />
      </div>
      {children}
    </main>
  );
}
