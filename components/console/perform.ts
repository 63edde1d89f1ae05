import type { InputOf, OperationName, OutputOf } from '@/lib/operations/perform';
import type { Answer } from '@/lib/server/console-runtime';

// A plain request rather than a server action: Next.js runs a tab's actions one at a time,
// so Approve would wait behind a server that takes a minute to connect.
export async function perform<Name extends OperationName>(
  name: Name,
  input: InputOf<Name>,
): Promise<Answer<OutputOf<Name>>> {
  try {
    const response = await fetch(`/console/perform/${name}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(input),
    });
    const body = await response.json();
    return response.ok ? { ok: true, data: body } : { ok: false, error: body.error };
  } catch {
    return {
      ok: false,
      error: { code: 'unavailable', message: 'Gatehouse did not answer. Check that it is running, then try again.' },
    };
  }
}
