// Zod would otherwise try `new Function`, which the CSP forbids. Set this way, pages that do not use it do not load it.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });

// A page that answers "forbidden" or "not found" once streaming has begun is drawn in the browser, as intended.
// React reports that as an error all the same.
addEventListener('error', (event) => {
  if (String(event.error?.digest).startsWith('NEXT_HTTP_ERROR_FALLBACK;')) event.preventDefault();
});
