/** Server scenarios for features that Gatehouse leaves out. docs/conformance.md gives the reasons. */
export const excludedServerScenarios = [
  'resources-*',
  'sep-2164-resource-not-found',
  'prompts-*',
  'completion-complete',
  'sep-2640-skills-*',
  'logging-set-level',
  'tools-call-with-logging',
  'tools-call-sampling',
  'tools-call-elicitation',
  'elicitation-*',
  'input-required-result-basic-*',
  'input-required-result-request-state',
  'input-required-result-multiple-input-requests',
  'input-required-result-multi-round',
  'input-required-result-missing-input-response',
  'input-required-result-non-tool-request',
  'input-required-result-result-type',
  'input-required-result-tampered-state',
  'input-required-result-capability-check',
  'input-required-result-ignore-extra-params',
  'input-required-result-validate-input',
  'tasks-mrtr-*',
  'tasks-required-task-error',
  'tasks-status-notifications',
  'tools-call-audio',
  'tools-call-embedded-resource',
  'tools-call-mixed-content',
  'http-custom-header-server-validation',
  'server-sse-polling',
];

export const isExcluded = (scenario: string) =>
  excludedServerScenarios.some((name) =>
    name.endsWith('*') ? scenario.startsWith(name.slice(0, -1)) : scenario === name,
  );

/** The checks that fail by design, in scenarios that otherwise pass. Each must still fail, so that the list stays true. */
export const failingChecks = {
  '2025-11-25': [],
  '2026-07-28': [
    'caching: sep-2549-prompts-list-caching-hints',
    'caching: sep-2549-resources-list-caching-hints',
    'caching: sep-2549-resources-templates-list-caching-hints',
    'json-schema-2020-12: sep-2106-composition-keywords-preserved',
    'server-stateless: sep-2575-server-rejects-undeclared-capability',
    'server-stateless: sep-2575-missing-capability-http-400',
    'tasks-lifecycle: sep-2663-tasks-get-status-failed',
    'tasks-request-headers: tasks-headers-tolerate-mcp-method-on-tools-call',
  ],
};
