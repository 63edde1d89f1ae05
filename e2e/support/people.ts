import { randomUUID } from 'node:crypto';
import type { Gatehouse } from './gatehouse';

export const password = ['a', 'made-up', 'pass', 'phrase'].join(' ');

/** Requests to a Gatehouse with these headers, as `{ status, body }`. */
export const callerWith =
  ({ url }: Gatehouse, headers: object) =>
  async (method: string, path: string, body?: object) => {
    const response = await fetch(url + path, {
      method,
      headers: { 'content-type': 'application/json', origin: url, ...headers },
      body: body && JSON.stringify(body),
    });
    return { status: response.status, body: await response.json(), cookies: response.headers.getSetCookie() };
  };

/** Invites a person, who accepts. `send` makes requests with their session. */
export async function addPerson(gatehouse: Gatehouse, role: string, { name = `The ${role}`, ...fields } = {}) {
  const email = `${randomUUID()}@example.test`;
  const { link } = await gatehouse.api('POST', '/invitations', { email, role, ...fields });
  const token = new URL(link).searchParams.get('token');
  const { cookies } = await callerWith(gatehouse, {})('POST', '/api/auth/invitation/accept', { token, name, password });
  const cookie = cookies.map((line) => line.split(';')[0]).join('; ');
  const { items } = await gatehouse.api('GET', '/people');
  return {
    id: items.find((person) => person.email === email).id,
    email,
    cookie,
    send: callerWith(gatehouse, { cookie }),
  };
}
