'use client';

import { useRouter } from 'next/navigation';
import { QRCodeSVG } from 'qrcode.react';
import { type ReactNode, useState } from 'react';
import { ShownOnce } from '@/components/agents/shown-once';
import { CodeField, PasswordField } from '@/components/door/fields';
import { Form } from '@/components/door/form';
import { useDoor } from '@/components/door/use-door';
import { Status } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { CodeBlock } from '@/components/ui/code-block';
import { Dialog, DialogActions } from '@/components/ui/dialog';
import { Panel } from '@/components/ui/panel';

interface Enrolment {
  totpURI: string;
  backupCodes: string[];
}

function Step<T>({
  path,
  act,
  onDone,
  children = <PasswordField />,
}: {
  path: string;
  act: string;
  onDone(data: T): void;
  children?: ReactNode;
}) {
  const door = useDoor<T>(`account/two-factor/${path}`);

  async function submit(values: object) {
    const answer = await door.send(values);
    if (answer.ok) onDone(answer.data);
  }

  return (
    <Form place="dialog" act={act} state={door} onSubmit={submit}>
      {children}
    </Form>
  );
}

function BackupCodes({ codes }: { codes: string[] }) {
  return (
    <>
      <ShownOnce label="backup codes" text={codes.join('\n')}>
        Each of these backup codes signs you in once without your phone.
      </ShownOnce>
      <DialogActions cancel="Done" />
    </>
  );
}

function TurnOn() {
  const [enrolment, setEnrolment] = useState<Enrolment>();
  const [confirmed, setConfirmed] = useState(false);
  if (!enrolment) return <Step key="begin" path="begin" act="Continue" onDone={setEnrolment} />;
  if (confirmed) return <BackupCodes codes={enrolment.backupCodes} />;
  return (
    <Step key="confirm" path="confirm" act="Turn on" onDone={() => setConfirmed(true)}>
      <p>Scan this with an authenticator app, or give the app the key below it.</p>
      <QRCodeSVG
        value={enrolment.totpURI}
        size={184}
        marginSize={3}
        title="QR code for an authenticator app"
        className="size-46 self-center rounded-lg"
      />
      <CodeBlock label="set-up key" text={new URL(enrolment.totpURI).searchParams.get('secret') ?? ''} />
      <CodeField hint="The six digits that the app now shows." />
    </Step>
  );
}

function NewBackupCodes() {
  const [made, setMade] = useState<Pick<Enrolment, 'backupCodes'>>();
  return made ? (
    <BackupCodes codes={made.backupCodes} />
  ) : (
    <Step path="backup-codes" act="Replace codes" onDone={setMade} />
  );
}

export function TwoFactorPanel({ enabled }: { enabled: boolean }) {
  const router = useRouter();
  const [shown, setShown] = useState<'on' | 'codes' | 'off'>();

  function close() {
    setShown(undefined);
    router.refresh();
  }

  return (
    <>
      <Panel
        title="Two-factor sign-in"
        description="Asks for a code from an authenticator app after your password."
        actions={
          <>
            <Status tone={enabled ? 'ok' : 'neutral'} className="mr-2">
              {enabled ? 'On' : 'Off'}
            </Status>
            {enabled && <Button onClick={() => setShown('codes')}>New backup codes</Button>}
            <Button onClick={() => setShown(enabled ? 'off' : 'on')}>{enabled ? 'Turn off' : 'Set up'}</Button>
          </>
        }
      />
      <Dialog open={shown === 'on'} onOpenChange={close} title="Set up two-factor sign-in">
        <TurnOn />
      </Dialog>
      <Dialog
        open={shown === 'codes'}
        onOpenChange={close}
        title="New backup codes"
        description="The old ones stop working."
      >
        <NewBackupCodes />
      </Dialog>
      <Dialog
        open={shown === 'off'}
        onOpenChange={close}
        title="Turn two-factor sign-in off?"
        description="Your password alone will then sign you in."
      >
        <Step path="end" act="Turn off" onDone={close} />
      </Dialog>
    </>
  );
}
