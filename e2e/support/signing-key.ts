import { generateKeyPairSync, sign } from 'node:crypto';

const encode = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');

/** A fresh key that signs short-lived JWTs, and its public half as a key set. */
export function createSigningKey() {
  const { publicKey, privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  return {
    jwks: { keys: [{ ...publicKey.export({ format: 'jwk' }), kid: 'one' }] },
    sign(claims) {
      const iat = Math.floor(Date.now() / 1000);
      const body = `${encode({ alg: 'ES256', kid: 'one' })}.${encode({ iat, exp: iat + 120, ...claims })}`;
      const signature = sign('sha256', Buffer.from(body), { key: privateKey, dsaEncoding: 'ieee-p1363' });
      return `${body}.${signature.toString('base64url')}`;
    },
  };
}
