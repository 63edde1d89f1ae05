import { showHidden } from '@/lib/policy/text';
import { admissionReasons, refusalWording, type Wording, writeGrantWording } from './refusals';
import type { Report } from './report';

/** Anything but a plain name goes out as character references, so that it can form no link, markup or new cell. */
function cell(text: string): string {
  if (/^[\w.-]+$/.test(text)) return `\`${text}\``;
  return showHidden(text).replace(/[^\p{L}\p{N} ]/gu, (character) => `&#${character.codePointAt(0)};`);
}

const behaviourWords = { runs: 'Runs', asks: 'Asks', depends: 'Depends on the arguments' };

function section(heading: string, { cause, remedy }: Wording, names: string[]): string[] {
  if (names.length === 0) return [];
  return [`## ${heading} (${names.length})`, `${cause} ${remedy}`, names.map((name) => `- ${cell(name)}`).join('\n')];
}

export function reportMarkdown(connectionId: string, at: string, report: Report): string {
  const rows = report.admitted.map((tool) => [
    cell(tool.remoteName),
    cell(tool.publishedName),
    tool.readOnly ? 'Read only' : 'May write',
    behaviourWords[tool.behaviour],
    tool.writeShapedInputs.map(cell).join(', '),
  ]);
  const header = ['Tool', 'Published as', 'Access', 'Gatehouse', 'Write-shaped inputs'];
  const table = [header, header.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n');
  const refused = admissionReasons.flatMap((reason) => {
    const names = report.refused.filter((tool) => tool.reason === reason).map(({ remoteName }) => remoteName);
    return section(`Refused: ${reason}`, refusalWording[reason], names);
  });
  const blocks = [
    `# Admission report for ${cell(connectionId)}`,
    `As of ${at}.`,
    `## Admitted (${rows.length})`,
    rows.length > 0 ? table : 'No tool is admitted.',
    ...refused,
    ...section('Allowlisted but absent', refusalWording['allowlisted-but-absent'], report.allowlistedButAbsent),
    ...section('Write grants without effect', writeGrantWording, report.writeAllowedButNotAllowlisted),
  ];
  return `${blocks.join('\n\n')}\n`;
}
