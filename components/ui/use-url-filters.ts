import { usePathname, useRouter, useSearchParams } from 'next/navigation';
import { useEffect, useRef, useState, useTransition } from 'react';

/** Filters that live in the URL. `filters` changes at once, to drive an input; the URL follows, and drops `cursor`. */
export function useUrlFilters<Name extends string>(names: readonly Name[]) {
  const router = useRouter();
  const path = usePathname();
  const params = useSearchParams();
  const [pending, startTransition] = useTransition();
  const [typed, setTyped] = useState<Partial<Record<Name, string>>>();
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(() => () => clearTimeout(timer.current), []);

  const filters = Object.fromEntries(names.map((name) => [name, typed?.[name] ?? params.get(name) ?? ''])) as Record<
    Name,
    string
  >;

  function setFilters(change: Partial<Record<Name, string>>, { debounce = false } = {}) {
    const next = { ...typed, ...change };
    setTyped(next);
    const query = new URLSearchParams(params);
    query.delete('cursor');
    for (const [name, value] of Object.entries<string | undefined>(next)) {
      if (value) query.set(name, value);
      else query.delete(name);
    }
    const url = query.size ? `${path}?${query}` : path;
    clearTimeout(timer.current);
    timer.current = setTimeout(
      () => {
        // The reader may have followed a link in the meantime.
        if (location.pathname !== path) return;
        startTransition(() => {
          // Not `history.replaceState`: after it, two refreshes that overlap make Next.js reload the page.
          router.replace(url, { scroll: false });
          setTyped((latest) => (latest === next ? undefined : latest));
        });
      },
      debounce ? 250 : 0,
    );
  }

  const clearFilters = () => setFilters(Object.fromEntries(names.map((name) => [name, ''])) as Record<Name, string>);
  return { filters, setFilters, clearFilters, filtered: names.some((name) => filters[name]), pending };
}
