import { defineOperation } from '@/lib/operations/define';
import { connectionKey } from './fields';

export const beginConnectionSignIn = defineOperation({
  route: 'POST /connections/{id}/sign-in',
  summary: "Start signing in to a server with OAuth; an owner's browser opens the address",
  permission: 'admin.integrations.manage',
  input: connectionKey,
  run: async ({ catalog }, { id }) => ({ url: (await catalog.beginSignIn(id)).href }),
});
