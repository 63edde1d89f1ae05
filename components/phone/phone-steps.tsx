import { QrCode } from 'lucide-react';
import { QRCodeSVG } from 'qrcode.react';
import { Step } from '@/components/first-run/step';
import { Callout } from '@/components/ui/callout';
import { Code, CodeBlock } from '@/components/ui/code-block';
import { Link } from '@/components/ui/link';
import { Panel } from '@/components/ui/panel';
import { reachOf } from './reach';

function Tunnels({ port }: { port: string }) {
  const tunnels = [
    {
      name: 'Tailscale',
      command: `tailscale serve --bg ${port}`,
      about: 'Only your own devices can reach it, and its address stays the same.',
    },
    {
      name: 'Cloudflare',
      command: `cloudflared tunnel --url http://127.0.0.1:${port}`,
      about: 'It needs no account. Anyone can reach the sign-in page, and the address changes at each start.',
    },
  ];
  return tunnels.map(({ name, command, about }) => (
    <div key={name} className="flex flex-col gap-1.5">
      <p className="text-muted text-sm">
        <span className="font-medium text-ink">{name}.</span> {about}
      </p>
      <CodeBlock label={`the ${name} command`} text={command} />
    </div>
  ));
}

export function PhoneSteps({ publicUrl }: { publicUrl: string }) {
  const reach = reachOf(publicUrl);
  const local = reach === 'this-machine';
  const { port, protocol } = new URL(publicUrl);
  const link = `${publicUrl}/approvals`;
  return (
    <>
      {local && (
        <Callout tone="warn" title="Links only work on this machine">
          Cards and notifications link to <Code>{publicUrl}</Code>, which a phone cannot reach.
        </Callout>
      )}
      {!local && protocol === 'http:' && (
        <Callout tone="warn" title="This address is not encrypted">
          Others on the network could read your password and your cards. Put a tunnel or a proxy with HTTPS in front.
        </Callout>
      )}
      <Panel
        flush
        title="Approve from your phone"
        description="The console works in a phone's browser. There is no app to install."
      >
        <ol className="divide-y">
          <Step
            number={1}
            state={local ? 'next' : 'done'}
            title="Give Gatehouse an address that your phone can reach"
            about="A tunnel is a small program on this machine that passes an HTTPS address on to Gatehouse, with no port opened on your router."
          >
            {local && <Tunnels port={port || '80'} />}
          </Step>
          <Step
            number={2}
            state={local ? 'later' : 'done'}
            title="Tell Gatehouse that address"
            about={
              local ? (
                <>
                  Start it again with <Code>GATEHOUSE_URL</Code> set to the address that the tunnel printed. Until then
                  it refuses that name; afterwards every link uses it.
                </>
              ) : (
                <>
                  <Code>GATEHOUSE_URL</Code> is <Code>{publicUrl}</Code>.
                  {reach === 'network' && ' That looks like a private network, so your phone must be on it too.'}
                </>
              )
            }
          >
            {local && (
              <CodeBlock
                label="the start command"
                text="GATEHOUSE_URL=https://your-address GATEHOUSE_PROXY_COUNT=1 npm start"
              />
            )}
          </Step>
          <Step
            number={3}
            state={local ? 'later' : 'next'}
            title="Scan, and sign in"
            about={
              <>
                The code holds only the address: it signs nobody in. To hear of each card, add Slack or email under{' '}
                <Link href="/settings/notifications" className="link">
                  Notifications
                </Link>
                .
              </>
            }
          >
            {local ? (
              <div className="flex size-48 flex-col items-center justify-center gap-2 rounded-xl border border-line-strong border-dashed p-5 text-center text-muted text-sm">
                <QrCode className="size-6" />
                The QR code appears once the address is set.
              </div>
            ) : (
              <>
                <QRCodeSVG
                  value={link}
                  size={192}
                  marginSize={4}
                  title={`QR code for ${link}`}
                  className="rounded-xl border"
                />
                <CodeBlock label="the address" text={link} />
              </>
            )}
          </Step>
        </ol>
      </Panel>
    </>
  );
}
