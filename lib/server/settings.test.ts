import { expect, it } from 'vitest';
import { readSettings } from './settings';

it.each([
  [{}, 'http://127.0.0.1:7878'],
  [{ PORT: '', GATEHOUSE_URL: '' }, 'http://127.0.0.1:7878'],
  [{ GATEHOUSE_HOST: '0.0.0.0', PORT: '80' }, 'http://127.0.0.1'],
  [{ GATEHOUSE_HOST: '::1' }, 'http://[::1]:7878'],
  [{ GATEHOUSE_URL: 'https://Gate.Example.test/' }, 'https://gate.example.test'],
])('derives the public URL from %j', (env, publicUrl) => {
  expect(readSettings(env).publicUrl).toBe(publicUrl);
});

it.each([
  [{ PORT: 'eighty' }, 'PORT must be a whole number from 1 to 65535.'],
  [{ PORT: '70000' }, 'PORT must be a whole number from 1 to 65535.'],
  [{ GATEHOUSE_URL: 'gate.example.test' }, 'GATEHOUSE_URL must be an http:// or https:// address.'],
  [{ GATEHOUSE_URL: 'https://example.test/gate' }, 'GATEHOUSE_URL must have no path, query or password.'],
  [{ DATABASE_URL: 'mysql://user:hidden@db' }, 'DATABASE_URL must start with postgres://.'],
  [{ GATEHOUSE_SECRET: 'short' }, 'GATEHOUSE_SECRET must be 32 characters or more.'],
  [{ GATEHOUSE_ADMIN_TOKEN: 'short' }, 'GATEHOUSE_ADMIN_TOKEN must be 32 characters or more.'],
])('refuses %j in one sentence that repeats no value', (env, message) => {
  expect(() => readSettings(env)).toThrow(expect.objectContaining({ message }));
});
