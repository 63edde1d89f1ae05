import { memoryStore } from '@/e2e/support/servers/memory-store';
import { watchedUpstream } from '@/e2e/support/servers/open-upstream';

function sampleArguments({ name, inputSchema }, tools) {
  if (name.includes('echo') && inputSchema.properties?.schema) return { schema: tools[0].inputSchema };
  const properties = Object.entries(inputSchema.properties ?? {});
  return Object.fromEntries(properties.map(([key, { type }]) => [key, type === 'number' ? 2 : 'text']));
}

/** Plays the owner and an agent around Gatehouse's real client: signs in when refused, and calls every tool. */
export async function playScenario({ url, revision, context }) {
  const registered = context.client_id && { clientId: context.client_id, clientSecret: context.client_secret };
  const { upstream, call, seen } = watchedUpstream(
    { type: 'http', url, oauth: registered },
    {
      era: revision < '2026' ? 'legacy' : undefined,
      oauth: {
        store: memoryStore(),
        redirectUrl: 'http://localhost:7878/oauth/callback',
        clientMetadataUrl: 'https://conformance-test.local/client-metadata.json',
      },
    },
  );
  let patience = 3;

  async function signInIfRefused() {
    const isRefused = ({ status, error }) => status === 'needs-sign-in' || /401|more access/.test(error ?? '');
    while (isRefused(await upstream.settled()) && patience-- > 0) {
      const answer = await fetch(await upstream.beginSignIn(), { redirect: 'manual' });
      await upstream.finishSignIn(new URL(answer.headers.get('location')).searchParams);
    }
  }

  try {
    await signInIfRefused();
    const tools = seen.lists.at(-1)?.filter((tool) => tool.inputSchema) ?? [];
    const requests = context.toolCalls ?? tools.map((tool) => ({ ...tool, arguments: sampleArguments(tool, tools) }));
    for (const request of requests) {
      const definition = tools.find((tool) => tool.name === request.name);
      const send = () => call(request.name, request.arguments, { definition });
      if ((await send()).reason !== 'connection-needs-sign-in') continue;
      await signInIfRefused();
      await send();
    }
  } finally {
    await upstream.close();
  }
}
