import { expect, test } from 'vitest';
import { reachOf } from './reach';

test.each([
  ['http://127.0.0.1:7878', 'this-machine'],
  ['http://[::1]:7878', 'this-machine'],
  ['http://gatehouse.localhost', 'this-machine'],
  ['http://192.168.1.20:7878', 'network'],
  ['http://desk.local:7878', 'network'],
  ['http://desk:7878', 'network'],
  ['https://gatehouse.example.com', 'anywhere'],
  ['https://localhost.example.com', 'anywhere'],
])('%s opens from: %s', (url, reach) => {
  expect(reachOf(url)).toBe(reach);
});
