import { CodeBlock } from '@/components/ui/code-block';
import { Link } from '@/components/ui/link';
import { Panel } from '@/components/ui/panel';

export function OauthHint({ url }: { url: string }) {
  return (
    <Panel
      title="Clients that cannot send a key"
      description="Give this address to a connector in Claude or ChatGPT, or to any client that signs in. It sends you here to choose its access, and becomes an agent."
    >
      <CodeBlock label="MCP address" text={url} />
      {!url.startsWith('https:') && (
        <p className="mt-2 text-muted text-sm">
          A connector that runs in the cloud needs a public https address, which{' '}
          <Link href="/settings/phone" className="link">
            a tunnel
          </Link>{' '}
          can provide.
        </p>
      )}
    </Panel>
  );
}
