import type { ReactNode } from 'react';
import { Link } from '@/components/ui/link';
import { Logo } from '@/components/ui/logo';
import type { Principal } from '@/lib/policy/admission/authorize';
import { AccountMenu } from './account-menu';
import { type Attention, AttentionSignals } from './attention-signals';
import { can } from './can';
import { LiveUpdates } from './live-updates';
import { PhoneNavigation, SectionList } from './navigation';
import { PauseButton, PausedBanner } from './pause';
import { sectionsFor } from './sections';

export function Shell({
  person,
  attention,
  children,
}: {
  person: Principal;
  attention: Attention;
  children: ReactNode;
}) {
  const sections = sectionsFor(person, attention);
  const canPause = can(person, 'admin.integrations.manage');
  return (
    <div className="relative min-h-dvh lg:pl-60 lg:before:absolute lg:before:inset-y-0 lg:before:left-0 lg:before:w-60 lg:before:border-r lg:before:bg-surface">
      <a
        href="#content"
        className="fixed top-2 left-2 z-50 not-focus:sr-only rounded-lg bg-accent px-3 py-2 font-medium text-white"
      >
        Skip to content
      </a>
      <header className="flex h-14 items-center justify-between gap-5 border-b bg-surface px-4 lg:fixed lg:inset-y-0 lg:left-0 lg:h-auto lg:w-60 lg:flex-col lg:items-stretch lg:overflow-y-auto lg:border-r lg:border-b-0 lg:p-3 lg:pt-5">
        <Link href={sections[0]?.href ?? '/'} className="flex rounded-md lg:px-2">
          <Logo />
        </Link>
        <nav aria-label="Main" className="flex flex-1 flex-col gap-0.5 max-lg:hidden">
          <SectionList sections={sections} />
        </nav>
        <div className="flex flex-col gap-3">
          {canPause && !attention.paused && <PauseButton paused={false} />}
          <div className="max-lg:hidden">
            <AccountMenu person={person} />
          </div>
        </div>
      </header>
      <main
        id="content"
        className="mx-auto flex min-w-0 max-w-6xl flex-col gap-6 px-4 pt-5 pb-24 sm:px-8 sm:pt-8 lg:pb-12"
      >
        {attention.paused && <PausedBanner canResume={canPause} />}
        {children}
        <LiveUpdates />
        <AttentionSignals attention={attention} />
      </main>
      <PhoneNavigation sections={sections}>
        <AccountMenu person={person} />
      </PhoneNavigation>
    </div>
  );
}
