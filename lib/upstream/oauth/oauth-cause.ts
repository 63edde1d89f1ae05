import {
  AuthorizationServerMismatchError,
  InsecureTokenEndpointError,
  IssuerMismatchError,
  OAuthError,
  OAuthErrorCode,
  RegistrationRejectedError,
} from '@modelcontextprotocol/client';
import { Fault } from '@/lib/policy/fault';
import { explainNetworkError } from '@/lib/upstream/http/causes';

const knownCodes = new Set<string>(Object.values(OAuthErrorCode));

const needsClientId =
  'The authorization server does not let Gatehouse register: register it there, and enter the client ID.';

/** One sentence for a failed OAuth step. The SDK's own messages quote whole response bodies, so none is passed on. */
export function explainOAuthError(error: unknown): string {
  if (error instanceof Fault) return error.message;
  if (error instanceof IssuerMismatchError)
    return 'The answer names another issuer than the authorization server that was asked.';
  if (error instanceof InsecureTokenEndpointError)
    return 'The authorization server wants credentials sent without TLS.';
  if (error instanceof AuthorizationServerMismatchError) {
    return 'The server now names another authorization server than the one this client ID belongs to.';
  }
  if (error instanceof RegistrationRejectedError) return needsClientId;
  if (error instanceof OAuthError) {
    if (error.code === OAuthErrorCode.AccessDenied) return 'Access was declined on the sign-in page.';
    return `The authorization server refused (${knownCodes.has(error.code) ? error.code : 'unknown error'}).`;
  }
  const { name, message } = error instanceof Error ? error : new Error();
  if (name === 'TypeError' || name === 'TimeoutError')
    return explainNetworkError(error, "the authorization server's address");
  if (message.includes('dynamic client registration')) return needsClientId;
  if (message.startsWith('Protected resource')) return "The server's OAuth metadata describes another server.";
  return 'The authorization server does not answer as OAuth requires.';
}
