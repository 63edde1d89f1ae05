import { useEffect, useRef, useState } from 'react';

const settleMs = 500;

/**
 * False for a moment after the element's card has appeared or has been moved on the page, by a banner for instance.
 * A press in that moment was meant for whatever was there before.
 */
export function useSteady() {
  const ref = useRef<HTMLDivElement>(null);
  const [steady, setSteady] = useState(false);

  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let last = Number.NaN;
    const observer = new ResizeObserver(() => {
      const bottom = (ref.current?.closest('article')?.getBoundingClientRect().bottom ?? 0) + scrollY;
      if (Math.abs(bottom - last) < 8) return;
      last = bottom;
      setSteady(false);
      clearTimeout(timer);
      timer = setTimeout(() => setSteady(true), settleMs);
    });
    observer.observe(ref.current?.closest('main') ?? document.body);
    return () => {
      observer.disconnect();
      clearTimeout(timer);
    };
  }, []);

  return { ref, steady };
}
