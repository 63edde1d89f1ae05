import type { OAuthClientMetadata } from '@modelcontextprotocol/client';

/** How Gatehouse describes itself to an authorization server. With a `client_id` added, it is the metadata document. */
export const clientMetadata = (redirectUrl: string): OAuthClientMetadata => ({
  client_name: 'Gatehouse',
  redirect_uris: [redirectUrl],
  grant_types: ['authorization_code', 'refresh_token'],
  response_types: ['code'],
  token_endpoint_auth_method: 'none',
});
