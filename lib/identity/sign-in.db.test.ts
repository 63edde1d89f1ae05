import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { authenticatorCode } from '@/e2e/support/authenticator';
import { password, serveIdentity, startIdentity, tokenOf } from '@/e2e/support/identity';
import { startOidcProvider } from '@/e2e/support/oidc-provider';
import { countAttempt } from './attempts';
import { resetPassword } from './reset-password';

const site = await startIdentity();
const provider = await startOidcProvider();
afterAll(() => site.close());

const signIn = (email, given = password, browser = site.visitor()) =>
  browser.send('sign-in/email', { email, password: given });

test('the set-up link makes one owner, in a race and after an admin token has let others in', async () => {
  await site.join('auditor');
  const token = tokenOf(await site.identity.setupLink());
  const setUp = (email, key = token) => site.visitor().send('setup', { token: key, name: 'Owner', email, password });
  expect((await setUp('guess@example.test', `${token}0`)).status).toBe(403);

  const answers = await Promise.all([1, 2, 3, 4].map((n) => setUp(`owner${n}@example.test`)));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409, 409, 409]);
  expect(await site.db.prisma.person.count({ where: { role: 'owner' } })).toBe(1);
  expect(await site.identity.setupLink()).toBeUndefined();
});

test.each([
  'sign-up/email',
  'update-user',
  'delete-user',
  'change-password',
  'two-factor/disable',
  'oauth2/create-client',
  'oauth2/consent',
  'sign-in/social',
])("better-auth's own %s is not served", async (path) => {
  const answer = await site.visitor().send(path, { email: 'new@example.test', name: 'New', password });
  expect([answer.status, answer.body.error.code]).toEqual([404, 'not-found']);
});

test('a person signs in whatever the case of their address, and signing out ends the session', async () => {
  const { email } = await site.join('auditor');
  const browser = site.visitor();
  expect((await signIn(email, 'not the password', browser)).status).toBe(401);
  expect(await browser.principal()).toBeUndefined();
  await signIn(` ${email.toUpperCase()}`, password, browser);
  expect(await browser.principal()).toMatchObject({ kind: 'person', role: 'auditor' });
  await browser.send('sign-out', {});
  expect(await browser.principal()).toBeUndefined();
});

test('cookies are Secure behind https, and still work on plain localhost', async () => {
  const { email } = await site.join('auditor');
  const proxied = await serveIdentity(site.db, { publicUrl: 'https://gatehouse.example.test' });
  const cookieFor = async (origin) => {
    const response = await fetch(`${proxied.url}/api/auth/sign-in/email`, {
      method: 'POST',
      headers: { origin },
      body: JSON.stringify({ email, password }),
    });
    return response.headers.get('set-cookie');
  };
  expect(await cookieFor('https://gatehouse.example.test')).toMatch(/HttpOnly; Secure; SameSite=Lax/);
  expect(await cookieFor(proxied.url)).toMatch(/HttpOnly; SameSite=Lax/);
  expect(await cookieFor('https://elsewhere.example.test')).toBeNull();
  await proxied.close();
});

test('ten wrong passwords, even at once, shut that address out of that account and nobody else', async () => {
  const { email } = await site.join('auditor');
  const guesser = site.visitor({ address: '192.0.2.66' });
  const answers = await Promise.all(Array.from({ length: 13 }, () => signIn(email, 'not the password', guesser)));
  expect(answers.filter(({ status }) => status === 401)).toHaveLength(10);
  expect((await signIn(email, password, guesser)).body.error).toEqual({
    code: 'rate-limited',
    message: 'Too many attempts. Try again in 5 minutes.',
  });
  expect((await signIn(email)).status).toBe(200);
});

test('an honest try is given back, and an allowance renews after five minutes', async () => {
  const count = (now?) => countAttempt(site.db, [{ key: 'one', max: 1 }], now);
  await (await count())();
  await count();
  await expect(count()).rejects.toMatchObject({ code: 'rate-limited' });
  await expect(count(Date.now() + 300_001)).resolves.toBeTypeOf('function');
});

test.each([
  ['a short password', { password: 'short' }, 400, 'password: must be at least 10 characters'],
  ['a NUL in the name', { name: 'a\0b' }, 400, 'name: must be one line of text, without control characters'],
  ['an oversized body', { name: 'a'.repeat(70_000) }, 413, 'A sign-in request may be at most 64 KiB.'],
])('%s is refused, and the invitation is not used up', async (_, fields, status, message) => {
  const token = tokenOf((await site.run('invitePerson', { email: 'careful@example.test', role: 'auditor' })).link);
  const answer = await site.visitor().send('invitation/accept', { token, name: 'Name', password, ...fields });
  expect([answer.status, answer.body.error.message]).toEqual([status, message]);
  expect((await site.visitor().send('invitation/read', { token })).body.email).toBe('careful@example.test');
});

test('a new password ends the other sessions, and is logged only when it took', async () => {
  const person = await site.join('approver');
  const other = site.visitor();
  await signIn(person.email, password, other);
  const change = (currentPassword) => person.send('account/password', { currentPassword, newPassword: `${password}!` });
  expect((await change('not the password')).body.code).toBe('INVALID_PASSWORD');
  expect((await change(password)).status).toBe(200);
  expect(await other.principal()).toBeUndefined();
  expect(await person.principal()).toBeDefined();
  expect(await site.logged(person.email)).toEqual(['invitation.created', 'person.joined', 'person.password-changed']);
});

test('a replaced session can draw a page for ten seconds, and do nothing else', async () => {
  const person = await site.join('approver');
  const old = new Headers({ cookie: person.cookie() });
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => vi.useRealTimers());
  await person.send('account/password', { currentPassword: password, newPassword: `${password}!` });
  expect(await site.identity.principal(old, 'page')).toEqual(person.actor);
  expect(await site.identity.principal(old)).toBeUndefined();
  vi.advanceTimersByTime(10_001);
  expect(await site.identity.principal(old, 'page')).toBeUndefined();
  expect(await person.principal()).toEqual(person.actor);
});

test('with two-factor a password is not enough, a backup code works once, and a reset link lets a person back in', async () => {
  const person = await site.join('approver');
  const { totpURI, backupCodes } = (await person.send('account/two-factor/begin', { password })).body;
  const code = () => authenticatorCode(new URL(totpURI).searchParams.get('secret'));
  expect((await person.send('sign-in/code', { code: code() })).status).toBe(409);
  await person.send('account/two-factor/confirm', { code: code() });
  expect(await site.logged(person.email)).toContain('person.two-factor-on');

  async function signInWith(secondFactor) {
    const browser = site.visitor();
    expect((await signIn(person.email, password, browser)).body.twoFactorRedirect).toBe(true);
    await browser.send('sign-in/code', { code: secondFactor });
    return (await browser.principal())?.id;
  }
  expect(await signInWith('wrong-code')).toBeUndefined();
  expect(await signInWith(code())).toBe(person.actor.id);
  expect(await signInWith(backupCodes[0])).toBe(person.actor.id);
  expect(await signInWith(backupCodes[0])).toBeUndefined();

  const token = tokenOf((await resetPassword(site.db, person.email, site.url)).split('\n')[1]);
  const browser = site.visitor();
  await browser.send('reset/complete', { token, password: `${password}!` });
  expect((await browser.principal()).id).toBe(person.actor.id);
  expect(await person.principal()).toBeUndefined();
  expect((await signIn(person.email)).status).toBe(401);
  expect((await browser.send('reset/complete', { token, password })).status).toBe(404);
  await expect(resetPassword(site.db, 'nobody@example.test', site.url)).rejects.toMatchObject({ code: 'not-found' });
});

describe('single sign-on', () => {
  beforeAll(() => site.run('saveSingleSignOn', provider.settings));
  afterAll(() => provider.close());

  async function signOn(user, forge = false) {
    Object.assign(provider, { user: { sub: user.email, email_verified: true, ...user }, forge });
    const browser = site.visitor();
    const { url } = (await browser.send('sign-in/sso', { next: '/approvals' })).body;
    const back = await fetch(url, { method: 'POST', redirect: 'manual' });
    const landing = new URL((await browser.send(back.headers.get('location'))).headers.get('location'), site.url);
    return { role: (await browser.principal())?.role, end: landing.searchParams.get('error') ?? landing.pathname };
  }

  test('lets in people and the invited, by verified address, and nobody else', async () => {
    const { email } = await site.join('auditor');
    await site.run('invitePerson', { email: 'invited@example.test', role: 'approver' });
    expect(await signOn({ email: 'stranger@example.test' })).toEqual({ end: 'signup_disabled' });
    expect(await signOn({ email, email_verified: false })).toEqual({ end: 'account_not_linked' });
    expect(await signOn({ email: 'invited@example.test', email_verified: false })).toEqual({ end: 'signup_disabled' });
    expect(await signOn({ email }, true)).toEqual({ end: 'unable_to_get_user_info' });
    expect(await signOn({ email })).toEqual({ role: 'auditor', end: '/approvals' });
    expect(await signOn({ email, sub: 'its next holder' })).toEqual({ end: 'account_not_linked' });
    expect(await signOn({ email: 'Invited@example.test' })).toEqual({ role: 'approver', end: '/approvals' });
    expect(await site.logged(email)).toContain('person.single-sign-on-linked');
  });

  test('takes an unverified address only when told to, and keeps the secret sealed', async () => {
    const { email } = await site.join('auditor');
    const { clientSecret, ...settings } = provider.settings;
    await site.run('saveSingleSignOn', { ...settings, trustEmails: true });
    expect((await signOn({ email, email_verified: undefined })).role).toBe('auditor');
    const kept = [await site.run('getSingleSignOn'), await site.db.prisma.setting.findMany()];
    expect(JSON.stringify(kept)).not.toContain(clientSecret);
  });

  test('takes only an ID token that was made for this sign-in, by this issuer, for Gatehouse', async () => {
    const { email } = await site.join('auditor');
    for (const claim of [{ nonce: 'another' }, { iss: site.url }, { aud: 'another' }, { exp: 1 }]) {
      expect(await signOn({ email, ...claim })).toEqual({ end: 'unable_to_get_user_info' });
    }
    expect((await signOn({ email })).role).toBe('auditor');
  });

  test('asks for an address that the ID token lacks, and never with the unguarded fetch', async () => {
    const { email } = await site.join('auditor');
    await site.run('saveSingleSignOn', provider.settings);
    const unguarded = vi.spyOn(globalThis, 'fetch');
    provider.userInfo = { sub: 'someone else', email, email_verified: true };
    expect(await signOn({ sub: 'no address' })).toEqual({ end: 'unable_to_get_user_info' });
    provider.userInfo.sub = 'no address';
    expect((await signOn({ sub: 'no address' })).role).toBe('auditor');
    const asked = unguarded.mock.calls.map(([url]) => new URL(url.url ?? url));
    unguarded.mockRestore();
    const ofProvider = asked.filter(({ origin }) => origin === provider.settings.issuer);
    expect(ofProvider.map(({ pathname }) => pathname)).toEqual(['/authorize', '/authorize']);
  });

  test('an issuer that is no provider is refused with the cause', async () => {
    const save = (issuer) => site.run('saveSingleSignOn', { ...provider.settings, issuer });
    await expect(save(`${provider.settings.issuer}/realm`)).rejects.toThrow('answered with status 404');
    await expect(save('not a URL')).rejects.toThrow('issuer: must be an https:// address');
  });
});
