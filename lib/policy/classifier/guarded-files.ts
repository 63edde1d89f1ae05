import { type Reading, risky } from './evidence';
import { quote } from './phrases';

const instructions =
  /(?:^|\/)(?:(?:claude|agents|gemini|copilot-instructions)(?:\.local)?\.md|\.(?:cursor|windsurf|cline)rules)$|(?:^|\/)\.(?:claude|cursor|codex|gemini)\//;
const permissions =
  /(?:^|\/)(?:\.?mcp(?:_config|_settings)?\.json|\.claude\.json|claude_desktop_config\.json|authorized_keys)$|(?:^|\/)\.(?:ssh|aws|kube)\/|^\/etc\/(?:sudoers|passwd|shadow)/;

/** A write to a file from which an assistant takes its instructions, keys or permissions. */
export function readGuardedFile(path: string): Reading | undefined {
  const plain = path.toLowerCase().replaceAll('\\', '/');
  const holds = instructions.test(plain)
    ? "an assistant's instructions or settings"
    : permissions.test(plain)
      ? 'keys or permissions'
      : undefined;
  return holds && risky('access', `Change ${quote(path)}, a place for ${holds}`, 'Change file');
}
