import { extractWWWAuthenticateParams } from '@modelcontextprotocol/client';

/** What a server's refusal says of how to sign in. */
export type Challenge = ReturnType<typeof extractWWWAuthenticateParams>;

export function readChallenge(header: string | string[] | undefined): Challenge {
  const bearer = [header ?? []].flat().find((value) => /^bearer /i.test(value));
  return bearer ? extractWWWAuthenticateParams(new Response(null, { headers: { 'www-authenticate': bearer } })) : {};
}
