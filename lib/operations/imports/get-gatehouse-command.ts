import { z } from 'zod';
import { packagePath } from '@/lib/db/package-path';
import { defineOperation } from '@/lib/operations/define';

export const getGatehouseCommand = defineOperation({
  route: 'GET /gatehouse-command',
  summary: 'The command that a client’s set-up should start the bridge with',
  permission: 'console.read',
  input: z.strictObject({}),
  async run({ publicUrl }) {
    // A client that reaches a loopback URL is on this machine. Full paths spare it a PATH that desktop apps often lack.
    const sameMachine = /^(?:localhost|127\.[\d.]+|\[::1\])$/.test(new URL(publicUrl).hostname);
    return { command: sameMachine ? [process.execPath, packagePath('bin/gatehouse.js')] : ['gatehouse'] };
  },
});
