import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { githubToken } from '@/e2e/support/made-up-keys';
import { compileScreens } from './compile-screens';
import { placeholder } from './markers';
import { redactArguments, redactText } from './redact';
import { screenSettingsSchema } from './screen-settings';

const screens = compileScreens({ settings: screenSettingsSchema.parse({ screens: [] }), secrets: ['12345678901'] });
const token = placeholder('github-token');

it('redacts for the log even when the screen is off', () => {
  expect(redactText(`bad key ${githubToken}`, screens)).toBe(`bad key ${token}`);
});

it.each([
  [
    { path: 'a.txt', count: 3 },
    { path: 'a.txt', count: 3 },
  ],
  [{ rows: [{ note: `a\n${githubToken}` }] }, { rows: [{ note: `a\n${token}` }] }],
  [{ [githubToken]: true }, { [token]: true }],
  [{ pin: 12345678901 }, { pin: placeholder('connection-credential') }],
  [
    { newPassword: 'two words', key: 'a' },
    { newPassword: placeholder('secret-argument'), key: 'a' },
  ],
])('logs arguments %#', (args, logged) => {
  expect(JSON.parse(redactArguments(args, screens, 1000))).toEqual(logged);
});

it('keeps the short arguments when it shortens a long one', () => {
  const logged = JSON.parse(redactArguments({ content: 'x'.repeat(9000), path: 'a.txt' }, screens, 1000));
  expect(logged).toEqual({ content: expect.stringMatching(/^x+…$/), path: 'a.txt' });
});

it('always gives valid JSON within the cap, with no part of a key', async () => {
  await fc.assert(
    fc.property(fc.jsonValue(), fc.string(), fc.integer({ min: 2, max: 300 }), (value, start, maxChars) => {
      const json = redactArguments({ key: `${start} ${githubToken}`, value }, screens, maxChars);
      expect(JSON.parse(json)).toBeTypeOf('object');
      expect(json.length).toBeLessThanOrEqual(maxChars);
      expect(json).not.toContain(githubToken.slice(0, 6));
    }),
    { seed: 1 },
  );
});
