// The suite imports `globSync` from "fs", which Node 20 lacks. It calls it only to build SDKs, which is not done here.
const shim = `export * from 'node:fs';
export function globSync() { throw new Error('fs.globSync needs Node 22'); }`;

export function resolve(specifier, context, next) {
  if (specifier !== 'fs' || !context.parentURL?.includes('/@modelcontextprotocol/conformance/')) {
    return next(specifier, context);
  }
  return { url: `data:text/javascript,${encodeURIComponent(shim)}`, shortCircuit: true };
}
