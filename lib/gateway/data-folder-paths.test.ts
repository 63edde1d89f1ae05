import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, expect, it, vi } from 'vitest';
import { createDataFolderTest } from './data-folder-paths';

const home = realpathSync(mkdtempSync(join(tmpdir(), 'home-')));
const real = join(home, 'App Data/gatehouse');
const link = join(home, 'linked');
mkdirSync(real, { recursive: true });
symlinkSync(real, link);
vi.stubEnv('HOME', home);
const namesIt = createDataFolderTest(link);

afterAll(() => rmSync(home, { recursive: true }));

it.each([
  real,
  `${link}/secret`,
  `cat "${real}/secret" | wc`,
  `cat ${real.replace(' ', '\\ ')}/secret`,
  `${home}/other/../App Data//./gatehouse/secret`,
  `../../../..${real}/secret`,
  `${real.toUpperCase()}/secret`,
  pathToFileURL(join(real, 'secret')).href,
  '~/App Data/gatehouse/journal',
  '$HOME/linked/secret',
  'App Data/gatehouse/secret',
  `It is in ${real}.`,
  `/proc/self/root${real}`,
])('refuses spelling %#', (text) => {
  expect(namesIt(text)).toBe(true);
});

it.each([
  home,
  `${real}-notes/a.txt`,
  `${real}.md`,
  '/srv/gatehouse/README.md',
  'the linked issue',
  'gatehouse',
  '100%25 sure %zz',
])('leaves text %# alone', (text) => {
  expect(namesIt(text)).toBe(false);
});
