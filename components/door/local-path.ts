const base = 'http://gatehouse.invalid';

/** Where to go after sign-in. It comes from the address bar, so it is never allowed to name another site. */
export function localPath(next: unknown): string {
  if (typeof next !== 'string' || !URL.canParse(next, base)) return '/';
  const { origin, pathname, search } = new URL(next, base);
  return origin === base && /^\/(?!\/)/.test(pathname) ? pathname + search : '/';
}
