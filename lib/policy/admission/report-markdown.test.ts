import { expect, test } from 'vitest';
import { refusalWording } from './refusals';
import { reportMarkdown } from './report-markdown';

test('gives each reason with its wording, and keeps odd names as text', () => {
  const markdown = reportMarkdown('srv', 'now', {
    admitted: [],
    refused: [{ remoteName: '![x](//y) <b>|`\n# h\u202e', reason: 'invalid-remote-tool-name' }],
    allowlistedButAbsent: ['gone'],
    writeAllowedButNotAllowlisted: [],
  });
  expect(markdown).toContain(`${refusalWording['allowlisted-but-absent'].remedy}\n\n- \`gone\``);
  expect(markdown).toContain('## Refused: invalid-remote-tool-name (1)');
  expect(markdown).not.toMatch(/!\[|<b>|\||\n# h|\u202e/);
});
