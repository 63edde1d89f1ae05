import { afterEach, expect, test, vi } from 'vitest';
import { fromLocalInput, presets, toLocalInput } from './periods';

afterEach(() => vi.unstubAllEnvs());

test.each([
  ['Asia/Kolkata', '2030-01-01T19:00Z', '2029-12-31T18:30:00.000Z', '2030-01-01T18:29:59.999Z'],
  ['America/Los_Angeles', '2030-01-01T07:00Z', '2029-12-30T08:00:00.000Z', '2029-12-31T07:59:59.999Z'],
  ['Europe/Berlin', '2030-04-01T10:00Z', '2030-03-30T23:00:00.000Z', '2030-03-31T21:59:59.999Z'],
])('yesterday is a whole day in %s, however long', (zone, now, from, to) => {
  vi.stubEnv('TZ', zone);
  expect(presets(Date.parse(now))).toContainEqual({ label: 'Yesterday', from, to });
});

test('a typed period is read in the local zone, includes its last minute, and is shown as it was typed', () => {
  vi.stubEnv('TZ', 'Asia/Kolkata');
  expect(fromLocalInput('2030-01-31T09:00', 'from')).toBe('2030-01-31T03:30:00.000Z');
  expect(fromLocalInput('2030-01-31T09:00', 'to')).toBe('2030-01-31T03:30:59.999Z');
  expect(toLocalInput('2030-01-31T03:30:59.999Z', 'to')).toBe('2030-01-31T09:00');
  expect(toLocalInput('2030-01-31', 'to')).toBe('2030-02-01T05:29');
  expect([fromLocalInput('', 'to'), toLocalInput('', 'to'), toLocalInput('soon', 'from')]).toEqual(['', '', '']);
});
