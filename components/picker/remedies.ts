/** The page of its connection that mends a refusal. The other reasons are for the server's maker to mend. */
export const remedies = {
  'not-in-operator-allowlist': { page: 'tools?show=off', label: 'Pick tools' },
  'awaiting-review': { page: 'tools?show=withheld', label: 'Review in the picker' },
  'definition-changed': { page: 'changes', label: 'See what changed' },
  'connection-tool-cap-reached': { page: 'settings#limits', label: 'Raise the limit' },
  'invalid-remote-tool-name': undefined,
  'duplicate-remote-tool-name': undefined,
  'missing-or-invalid-input-schema': undefined,
};
