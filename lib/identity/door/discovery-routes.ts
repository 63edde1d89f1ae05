import { authPath } from '@/lib/identity/auth';
import { scopes } from '@/lib/identity/oauth/provider';
import { mcpResources, resourceAt, resourceMetadataPath } from '@/lib/identity/oauth/resources';
import { clientRoute } from './client-route';
import type { Route, Routes } from './visit';

const protectedResource: Route = async ({ publicUrl, headers }) =>
  Response.json({
    resource: resourceAt(mcpResources(publicUrl), headers.get('host')).href,
    resource_name: 'Gatehouse',
    authorization_servers: [publicUrl + authPath],
    bearer_methods_supported: ['header'],
    scopes_supported: ['mcp'],
  });

// better-auth's own document would also advertise endpoints that the door does not serve.
const authorizationServer: Route = async ({ publicUrl }) => {
  const issuer = publicUrl + authPath;
  const clientMethods = ['none', 'client_secret_basic', 'client_secret_post'];
  return Response.json({
    issuer,
    authorization_endpoint: `${issuer}/oauth2/authorize`,
    token_endpoint: `${issuer}/oauth2/token`,
    registration_endpoint: `${issuer}/oauth2/register`,
    revocation_endpoint: `${issuer}/oauth2/revoke`,
    scopes_supported: scopes,
    response_types_supported: ['code'],
    response_modes_supported: ['query'],
    grant_types_supported: ['authorization_code', 'refresh_token'],
    code_challenge_methods_supported: ['S256'],
    token_endpoint_auth_methods_supported: [...clientMethods, 'private_key_jwt'],
    token_endpoint_auth_signing_alg_values_supported: ['RS256', 'PS256', 'ES256', 'EdDSA'],
    revocation_endpoint_auth_methods_supported: clientMethods,
    authorization_response_iss_parameter_supported: true,
    client_id_metadata_document_supported: true,
  });
};

export const discoveryRoutes: Routes = {
  ...clientRoute('GET', resourceMetadataPath, protectedResource),
  ...clientRoute('GET', `${resourceMetadataPath}/mcp`, protectedResource),
  ...clientRoute('GET', '/.well-known/oauth-authorization-server', authorizationServer),
  ...clientRoute('GET', `/.well-known/oauth-authorization-server${authPath}`, authorizationServer),
};
