import type { Standing } from '@/lib/policy/admission/report-changes';

/** A few words for where a name stands. The sentences of cause and remedy are in `refusalWording`. */
export const standingLabels: Record<NonNullable<Standing>, string> = {
  admitted: 'Admitted',
  'invalid-remote-tool-name': 'Invalid name',
  'duplicate-remote-tool-name': 'Repeated name',
  'not-in-operator-allowlist': 'Not picked',
  'missing-or-invalid-input-schema': 'No usable input schema',
  'awaiting-review': 'Waiting for review',
  'definition-changed': 'Changed since picked',
  'connection-tool-cap-reached': 'Over the tool limit',
  'allowlisted-but-absent': 'Picked but absent',
  'write-allowed-but-not-allowlisted': 'Write grant without effect',
};
