export type DoorAnswer<T> = { ok: true; data: T } | { ok: false; error: { message: string } };

/** better-auth's refusals, in the console's words. */
const wording = new Map([
  ['INVALID_EMAIL_OR_PASSWORD', 'That email address and password do not match.'],
  ['INVALID_PASSWORD', 'That is not your current password.'],
  ['INVALID_CODE', 'That code is wrong or has expired. Enter the one that your app shows now.'],
  ['INVALID_BACKUP_CODE', 'That is neither a six-digit code nor an unused backup code.'],
  ['INVALID_TWO_FACTOR_COOKIE', 'This sign-in has run out. Start again with your password.'],
]);

/** Posts to a sign-in route. These stand apart from operations: most are used before anyone is signed in. */
export async function knock<T>(path: string, body: object): Promise<DoorAnswer<T>> {
  try {
    const response = await fetch(`/api/auth/${path}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
    });
    const data = await response.json();
    if (response.ok) return { ok: true, data };
    return { ok: false, error: { message: data.error?.message ?? wording.get(data.code) ?? data.message } };
  } catch {
    return { ok: false, error: { message: 'Gatehouse did not answer. Check that it is running, then try again.' } };
  }
}
