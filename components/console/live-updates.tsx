'use client';

import { WifiOff } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useEffect, useState, useTransition } from 'react';
import { Callout } from '@/components/ui/callout';
import { followChanges } from './change-stream';
import { perform } from './perform';

const logRefreshMs = 2000;
const quietLossMs = 3000;

let logReaders = 0;

/** Put this on a page that shows the log. Other pages are not refreshed for each call. */
export function RefreshOnLog() {
  useEffect(() => {
    logReaders += 1;
    return () => {
      logReaders -= 1;
    };
  }, []);
  return null;
}

/** Renders the page again whenever the server says that something changed, and says so when it cannot. */
export function LiveUpdates() {
  const router = useRouter();
  const [refreshing, startRefresh] = useTransition();
  const [stale, setStale] = useState(false);
  const [lost, setLost] = useState<'unreachable' | 'signed-out'>();

  // The first change refreshes at once; all that arrive meanwhile share the next refresh.
  useEffect(() => {
    if (!stale || refreshing) return;
    setStale(false);
    startRefresh(() => router.refresh());
  }, [stale, refreshing, router]);

  useEffect(() => {
    let logTimer: ReturnType<typeof setTimeout> | undefined;
    let lostAt: number | undefined;

    async function explainLoss() {
      const answer = await perform('getAttention', {});
      if (lostAt) setLost(!answer.ok && answer.error.code === 'unauthenticated' ? 'signed-out' : 'unreachable');
    }

    const stop = followChanges((event) => {
      if (event === 'lost') {
        // A refresh that fails makes Next.js reload the page, which would lose what was typed.
        setStale(false);
        lostAt ??= Date.now();
        if (Date.now() - lostAt > quietLossMs) void explainLoss();
      } else if (event === 'log') {
        logTimer ??= setTimeout(() => {
          logTimer = undefined;
          if (logReaders > 0 && !document.hidden && !lostAt) setStale(true);
        }, logRefreshMs);
      } else {
        lostAt = undefined;
        setLost(undefined);
        setStale(true);
      }
    });
    return () => {
      clearTimeout(logTimer);
      stop();
    };
  }, []);

  if (!lost) return null;
  return (
    <Callout
      tone="warn"
      role="status"
      icon={<WifiOff />}
      className="fixed inset-x-4 top-16 z-30 mx-auto max-w-lg shadow-pop lg:top-4"
    >
      {lost === 'signed-out' ? (
        <>
          You are signed out, so this page is no longer up to date.{' '}
          <a href="/sign-in" target="_blank" className="link" rel="noopener">
            Sign in
          </a>
        </>
      ) : (
        'Gatehouse is not answering, so this page may be out of date. Reconnecting…'
      )}
    </Callout>
  );
}
