'use client';

import { useRouter } from 'next/navigation';
import { useEffect, useRef } from 'react';
import { plural } from '@/components/ui/format';
import type { OutputOf } from '@/lib/operations/perform';

export type Attention = OutputOf<'getAttention'>;

const notices = [
  {
    count: 'pendingCards',
    path: '/approvals',
    text: (n: number) => `${plural(n, 'call is', 'calls are')} waiting for your approval`,
  },
  {
    count: 'changedTools',
    path: '/connections',
    text: (n: number) => `${plural(n, 'tool has', 'tools have')} changed, and must be reviewed`,
  },
  {
    count: 'connectionsDown',
    path: '/connections',
    text: (n: number) => `${plural(n, 'server is', 'servers are')} down`,
  },
] as const;

type Notice = (typeof notices)[number];

/** Grows when there is news. A count would miss a card that arrives as another is decided. */
const newsMark = (attention: Attention, { count }: Notice) =>
  count === 'pendingCards' ? Date.parse(attention.newestCardAt ?? '') || 0 : attention[count];

function useCountInTitle(count: number) {
  useEffect(() => {
    function mark() {
      const title = `${count ? `(${count}) ` : ''}${document.title.replace(/^\(\d+\) /, '')}`;
      if (document.title && document.title !== title) document.title = title;
    }
    // Next.js writes the title again at each navigation and refresh.
    const observer = new MutationObserver(mark);
    observer.observe(document.head, { childList: true, subtree: true, characterData: true });
    mark();
    return () => observer.disconnect();
  }, [count]);
}

/** Reaches a person who is looking elsewhere: by the tab's title, a browser notification and a screen reader. */
export function AttentionSignals({ attention }: { attention: Attention }) {
  const router = useRouter();
  const seen = useRef(attention);
  useCountInTitle(attention.pendingCards);

  useEffect(() => {
    const risen = notices.filter((notice) => newsMark(attention, notice) > newsMark(seen.current, notice));
    seen.current = attention;
    if (document.hasFocus() || !canNotify() || Notification.permission !== 'granted') return;
    for (const notice of risen) {
      const { count, path, text } = notice;
      // The tag lets several tabs raise one notification between them.
      const notification = new Notification(text(attention[count]), {
        tag: `${count}-${newsMark(attention, notice)}`,
        body: 'Gatehouse',
        icon: '/icon.svg',
      });
      notification.onclick = () => {
        window.focus();
        router.push(path);
        notification.close();
      };
    }
  }, [attention, router]);

  return (
    <p aria-live="polite" className="sr-only">
      {attention.pendingCards > 0 && notices[0].text(attention.pendingCards)}
    </p>
  );
}

/** Android has the class, but its constructor throws: only a service worker may notify there. */
export const canNotify = () => 'Notification' in window && !navigator.userAgent.includes('Android');
