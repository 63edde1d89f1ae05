/** Client scenarios for features that Gatehouse leaves out. docs/conformance.md gives the reasons. */
export const excludedClientScenarios = new Set([
  'elicitation-sep1034-client-defaults',
  'sep-2322-client-request-state',
  'auth/client-credentials-basic',
  'auth/client-credentials-jwt',
  'auth/dpop',
  'auth/dpop-nonce',
  'auth/enterprise-managed-authorization',
  'auth/wif-jwt-bearer',
]);
