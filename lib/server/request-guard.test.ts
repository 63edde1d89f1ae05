import { expect, it } from 'vitest';
import { clientAddress, createRequestGuard } from './request-guard';

const guard = createRequestGuard('https://gate.example.test');

it.each([
  ['/', { host: 'gate.example.test', origin: 'https://gate.example.test' }],
  ['/', { host: 'localhost:7878', origin: 'http://localhost:7878' }],
  ['/', { host: '[::1]:7878' }],
  ['/', { host: '127.0.0.1:7878', origin: 'https://gate.example.test' }],
  ['/api/auth/oauth2/token', { host: 'gate.example.test', origin: 'https://client.example.test' }],
])('lets %s through with %j', (url, headers) => {
  expect(() => guard({ url, headers })).not.toThrow();
});

it.each([
  ['/', {}, 'host name'],
  ['/', { host: 'rebound.example.test' }, 'host name'],
  ['/', { host: 'localhost.example.test' }, 'host name'],
  ['/', { host: 'localhost:7878', origin: 'http://localhost:3000' }, 'other sites'],
  ['/', { host: 'gate.example.test', origin: 'null' }, 'other sites'],
  ['/', { host: 'gate.example.test', origin: 'http://gate.example.test' }, 'other sites'],
  ['/.well-known/../api/v1/agents', { host: 'localhost', origin: 'https://client.example.test' }, 'other sites'],
])('refuses %s with %j', (url, headers, cause) => {
  expect(() => guard({ url, headers })).toThrow(cause);
});

it.each([
  [0, 'peer'],
  [1, 'client'],
  [3, 'peer'],
])('behind %i proxies the client is the %s', (proxies, address) => {
  const request = { headers: { 'x-forwarded-for': 'forged, client' }, socket: { remoteAddress: 'peer' } };
  expect(clientAddress(request, proxies)).toBe(address);
});
