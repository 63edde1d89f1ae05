// Zod would otherwise try `new Function`, which the CSP forbids. Set this way, pages that do not use it do not load it.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });
