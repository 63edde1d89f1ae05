import type { InputOf, OperationName, OutputOf } from '@/lib/operations/perform';
import type { Principal } from '@/lib/policy/admission/authorize';
import type { FaultCode } from '@/lib/policy/fault';

export type Answer<T> = { ok: true; data: T } | { ok: false; error: { code: FaultCode; message: string } };

/** All that pages may reach. Next.js bundles its own copy of each module, so this travels through `globalThis`. */
export interface ConsoleRuntime {
  publicUrl: string;
  /** What the pages before sign-in need to know. */
  signInOptions(): Promise<{ hasOwner: boolean; singleSignOn: { id: string; label: string }[] }>;
  viewer(headers: Headers): Promise<Principal | undefined>;
  perform<Name extends OperationName>(
    actor: Principal | undefined,
    name: Name,
    input: InputOf<Name>,
  ): Promise<Answer<OutputOf<Name>>>;
}

const key = Symbol.for('gatehouse.console');
const shared = globalThis as { [key]?: ConsoleRuntime };

export function shareConsoleRuntime(runtime: ConsoleRuntime): void {
  shared[key] = runtime;
}

export function consoleRuntime(): ConsoleRuntime {
  const runtime = shared[key];
  if (!runtime)
    throw new Error('The console runs inside the Gatehouse server: start it with `npm start` or `npm run dev`.');
  return runtime;
}
