import type { z } from 'zod';
import { authorize, type Principal } from '@/lib/policy/admission/authorize';
import { describeIssues } from '@/lib/policy/describe-issues';
import { Fault } from '@/lib/policy/fault';
import * as all from './all';
import type { Operation } from './define';
import type { Services } from './services';

type Operations = typeof all;
export type OperationName = keyof Operations;
export type InputOf<Name extends OperationName> = z.input<Operations[Name]['input']>;
export type OutputOf<Name extends OperationName> = Awaited<ReturnType<Operations[Name]['run']>>;

export const operations: ReadonlyMap<string, Operation> = new Map(Object.entries<Operation>(all));

export function requirePermission(
  actor: Principal | undefined,
  { permission }: Pick<Operation, 'permission'>,
): Principal {
  if (!actor) throw new Fault('unauthenticated', 'Sign in, or send an admin token as "Authorization: Bearer".');
  if (!authorize(actor, permission).allowed) {
    throw new Fault(
      'forbidden',
      `This needs the permission ${permission}, which the ${actor.role} role does not hold.`,
    );
  }
  return actor;
}

/** The one way to run an operation: permission, then input, then the work. */
export async function perform(
  services: Services,
  caller: Principal | undefined,
  operation: Operation,
  input: unknown,
): Promise<unknown> {
  const actor = requirePermission(caller, operation);
  const parsed = operation.input.safeParse(input);
  if (!parsed.success) throw new Fault('invalid-input', describeIssues(parsed.error));
  return operation.run({ ...services, actor }, parsed.data);
}
