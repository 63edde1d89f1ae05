import { z } from 'zod';
import { currentVersion, floatingPackage } from '@/lib/catalog/package-version';
import { defineOperation } from '@/lib/operations/define';

export const suggestVersion = defineOperation({
  route: 'POST /connections/suggest-version',
  summary: 'For an `npx` or `uvx` package without a fixed version, the arguments that fix it at the current one',
  permission: 'admin.integrations.manage',
  input: z.strictObject({ command: z.string(), args: z.array(z.string()).default([]) }),
  async run(_, { command, args }) {
    const floating = floatingPackage(command, args);
    if (!floating) return { suggestion: null };
    const version = await currentVersion(floating);
    return { suggestion: { name: floating.name, version, args: floating.fixedAt(version) } };
  },
});
