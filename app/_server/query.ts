import { headers } from 'next/headers';
import { forbidden, notFound, redirect } from 'next/navigation';
import { cache } from 'react';
import type { InputOf, OperationName, OutputOf } from '@/lib/operations/perform';
import type { Principal } from '@/lib/policy/admission/authorize';
import { consoleRuntime } from '@/lib/server/console-runtime';

/** The signed-in person. Anyone else is sent to sign in, and brought back afterwards. */
export const viewer = cache(async (): Promise<Principal> => {
  const request = await headers();
  const person = await consoleRuntime().viewer(request);
  if (!person) redirect(`/sign-in?next=${encodeURIComponent(request.get('x-gatehouse-path') ?? '/')}`);
  return person;
});

/** Runs an operation for a page, as the signed-in person. */
export async function query<Name extends OperationName>(name: Name, input: InputOf<Name>): Promise<OutputOf<Name>> {
  const actor = await viewer();
  const answer = await consoleRuntime().perform(actor, name, input);
  if (answer.ok) return answer.data;
  if (answer.error.code === 'forbidden') forbidden();
  if (answer.error.code === 'not-found' || answer.error.code === 'invalid-input') notFound();
  throw new Error(answer.error.message);
}
