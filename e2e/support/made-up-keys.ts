import { createHash } from 'node:crypto';

const upper = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const digits = '0123456789';
const letters = upper + upper.toLowerCase();

/** The same characters on every run. Keys are put together here, so that no file holds one that looks live. */
function run(alphabet: string, length: number): string {
  const bytes = createHash('shake256', { outputLength: length }).update(`${alphabet}${length}`).digest();
  return [...bytes].map((byte) => alphabet[byte % alphabet.length]).join('');
}

export const alnum = (length: number) => run(letters + digits, length);
export const hex = (length: number) => run(`${digits}abcdef`, length);
const caps = (length: number) => run(upper + digits, length);
const url64 = (length: number) => `${run(`${letters}${digits}_-`, length - 1)}A`;
const part = (value: object) => Buffer.from(JSON.stringify(value)).toString('base64url');
const armor = (edge: string, kind: string) => `-----${edge} ${kind}PRIVATE KEY-----`;

export const githubToken = `ghp_${alnum(36)}`;

export const privateKey = (kind = '') =>
  [armor('BEGIN', kind), ...(run(`${letters}${digits}+/`, 300).match(/.{1,64}/g) ?? []), armor('END', kind)].join('\n');

/** One made-up credential for each format, by the rule that should name it. */
export const madeUpKeys: [rule: string, key: string][] = [
  ['1password-token', `ops_eyJ${alnum(300)}`],
  ['age-secret-key', `AGE-SECRET-KEY-1${caps(58)}`],
  ['airtable-token', `pat${alnum(14)}.${hex(64)}`],
  ['anthropic-key', `sk-ant-api03-${url64(95)}`],
  ['atlassian-token', `ATATT3${url64(177)}=${caps(8)}`],
  ['aws-access-key', `AKIA${caps(16)}`],
  ['brevo-key', `xkeysib-${hex(64)}-${alnum(16)}`],
  ['cloudflare-token', `cfut_${alnum(40)}${hex(8)}`],
  ['databricks-token', `dapi${hex(32)}`],
  ['digitalocean-token', `dop_v1_${hex(64)}`],
  ['discord-webhook', `discord.com/api/webhooks/${run(digits, 18)}/${url64(68)}`],
  ['docker-token', `dckr_pat_${url64(27)}`],
  ['doppler-token', `dp.st.dev.${alnum(43)}`],
  ['figma-token', `figd_${url64(40)}`],
  ['fly-token', `fm2_${alnum(200)}`],
  ['gatehouse-key', `gth_agent_${hex(64)}`],
  ['github-token', githubToken],
  ['github-token', `github_pat_${alnum(22)}_${alnum(59)}`],
  ['github-token', `ghs_${run(digits, 7)}_${part({ alg: 'ES256' })}.${part({ sub: 'made-up' })}.${url64(86)}`],
  ['gitlab-token', `glpat-${url64(20)}`],
  ['google-api-key', `AIzaSy${url64(33)}`],
  ['google-oauth-secret', `GOCSPX-${url64(28)}`],
  ['google-oauth-token', `ya29.${url64(160)}`],
  ['grafana-token', `glsa_${alnum(32)}_${hex(8)}`],
  ['groq-key', `gsk_${alnum(52)}`],
  ['heroku-key', `HRKU-${url64(60)}`],
  ['hubspot-token', `pat-na1-${[8, 4, 4, 4, 12].map(hex).join('-')}`],
  ['huggingface-token', `hf_${run(letters, 34)}`],
  ['jwt', `${part({ alg: 'HS256', typ: 'JWT' })}.${part({ sub: 'made-up' })}.${url64(43)}`],
  ['jwt', `${part({ alg: 'dir', enc: 'A256GCM' })}..${url64(16)}.${url64(80)}.${url64(22)}`],
  ['linear-key', `lin_api_${alnum(40)}`],
  ['netlify-token', `nfp_${alnum(36)}`],
  ['new-relic-key', `NRAK-${caps(27)}`],
  ['notion-token', `ntn_${run(digits, 11)}${alnum(35)}`],
  ['npm-token', `npm_${alnum(36)}`],
  ['openai-key', `sk-proj-${url64(156)}`],
  ['openai-key', `sk-${alnum(48)}`],
  ['openrouter-key', `sk-or-v1-${hex(64)}`],
  ['perplexity-key', `pplx-${alnum(48)}`],
  ['planetscale-token', `pscale_pw_${url64(43)}`],
  ['postman-key', `PMAK-${hex(24)}-${hex(34)}`],
  ['private-key', privateKey('RSA ')],
  ['pulumi-token', `pul-${hex(40)}`],
  ['pypi-token', `pypi-AgE${url64(150)}`],
  ['replicate-token', `r8_${alnum(37)}`],
  ['resend-key', `re_${alnum(8)}_${alnum(24)}`],
  ['rubygems-key', `rubygems_${hex(48)}`],
  ['sendgrid-key', `SG.${url64(22)}.${url64(43)}`],
  ['sentry-token', `sntryu_${hex(64)}`],
  ['shopify-token', `shpat_${hex(32)}`],
  ['slack-token', `xoxb-${run(digits, 12)}-${run(digits, 13)}-${alnum(24)}`],
  ['slack-token', `xoxe.xoxp-1-${alnum(160)}`],
  ['slack-webhook', `hooks.slack.com/services/T${caps(8)}/B${caps(10)}/${alnum(24)}`],
  ['square-token', `sq0atp-${url64(22)}`],
  ['stripe-key', `sk_live_${alnum(99)}`],
  ['supabase-token', `sbp_${hex(40)}`],
  ['tailscale-key', `tskey-auth-${alnum(17)}-${alnum(33)}`],
  ['terraform-token', `atlasv1.${alnum(67)}`],
  ['vault-token', `hvs.${url64(90)}`],
  ['webhook-secret', `whsec_${alnum(32)}`],
  ['xai-key', `xai-${alnum(80)}`],
];
