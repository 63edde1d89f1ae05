import type { Evidence } from './evidence';
import { type Role, roleOf } from './key-role';
import { readSelector } from './selectors';
import { type Allowance, type Argument, readCommandLine, readQuery, runsArgument } from './statements';
import type { ToolProfile } from './tool-profile';

/** A `command` may be a shell line, a statement, the name of an action, or only text. */
export function readCommandArgument(
  profile: ToolProfile,
  role: Role,
  argument: Argument,
  allowance: Allowance,
): Evidence | undefined {
  const { key, path, value, siblings } = argument;
  const isText =
    typeof value === 'string' ||
    (Array.isArray(value) && value.length > 0 && value.every((each) => typeof each !== 'object'));
  if (!isText || value === '') return undefined;
  // Arguments beside a command are read with it, and those beside code belong to the code.
  if (
    role === 'argv' &&
    [...profile.inputs.keys()].some((name) => /^(?:command|code)$/.test(roleOf(name) ?? '') && name in siblings)
  )
    return undefined;
  // A database client's command is a statement.
  if (
    role === 'command' &&
    typeof value === 'string' &&
    /\s/.test(value) &&
    profile.mentions.sql &&
    !profile.mentions.shell &&
    !profile.program
  ) {
    return readQuery(profile, argument, value, allowance);
  }
  const runs = runsArgument(profile, role, key, path);
  if (runs === 'surely') return readCommandLine(profile, argument, allowance);
  if (role === 'argv' || profile.handlesText || profile.readsRecords) return undefined;
  const selected =
    typeof value === 'string' && /^[\w.:-]+$/.test(value) ? readSelector(profile, argument, value) : undefined;
  if (selected && (selected.effect !== 'unproven' || !profile.executes)) return selected;
  // On a tool that stores or shows things, a command is only stored or shown.
  const idle = profile.action.kind === 'read' || profile.action.kind === 'harmless';
  return (idle && !profile.executes) || (runs === 'no' && selected)
    ? selected
    : readCommandLine(profile, argument, allowance);
}
