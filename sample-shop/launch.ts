import { packagePath } from '@/lib/db/package-path';
import type { Transport } from '@/lib/policy/transport';

/** What the connection stores. It names no path, so it outlives an upgrade, a move and a restore elsewhere. */
export const sampleShopTransport = { type: 'stdio', command: 'gatehouse-sample-shop' } as const satisfies Transport;

export const isSampleShop = (transport: Transport) =>
  transport.type === 'stdio' && transport.command === sampleShopTransport.command;

/** The transport to start: for the sample shop, this Node and this installation's copy. Any other is left as it is. */
export const launchable = (transport: Transport): Transport =>
  transport.type === 'stdio' && isSampleShop(transport)
    ? { ...transport, command: process.execPath, args: [packagePath('dist/sample-shop.js')] }
    : transport;
