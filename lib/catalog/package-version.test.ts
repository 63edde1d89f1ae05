import { expect, test } from 'vitest';
import { floatingPackage } from './package-version';

test.each([
  ['npx -y @scope/server /data', '-y @scope/server@1.2.3 /data'],
  ['/usr/bin/npx server@latest --flag', 'server@1.2.3 --flag'],
  ['npx.cmd --yes --package server bin', '--yes --package server@1.2.3 bin'],
  ['uvx mcp-server-git', 'mcp-server-git@1.2.3'],
  ['uvx --from server bin', '--from server==1.2.3 bin'],
  ['npx -y server@1.0.0', undefined],
  ['uvx server==1.0', undefined],
  ['npx --registry other server', undefined],
  ['npx -y --call=x', undefined],
  ['npx user/repository', undefined],
  ['npx ./folder', undefined],
  ['npx server.tgz', undefined],
  ['npx server;ls', undefined],
  ['npx -y', undefined],
  ['node server', undefined],
])('%s', (line, fixed) => {
  const [command, ...args] = line.split(' ');
  expect(floatingPackage(command, args)?.fixedAt('1.2.3').join(' ')).toBe(fixed);
});
