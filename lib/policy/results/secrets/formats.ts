import { matcherAt, type SecretRule, wordStart } from './secret-rule';

const alnum = '[A-Za-z0-9]';
const url64 = '[A-Za-z0-9_-]';
const hex = '[0-9a-f]';
/** A run as a generator makes it, which a name such as `re_compile_all_the_patterns` is not. */
const mixed = `(?=${url64}{0,40}[A-Z])(?=${url64}{0,40}[a-z])(?=${url64}{0,40}[0-9])`;

/**
 * A format is its prefixes and a pattern for the rest, which must fail after little work. `short` marks a prefix
 * that also ends ordinary words ("task-", "disk_"), and so counts only at the start of one.
 */
const table: [name: string, prefixes: string, rest: string, short?: 'short'][] = [
  ['1password-token', 'ops_eyJ', '[A-Za-z0-9+/=_-]{100,4000}'],
  ['age-secret-key', 'AGE-SECRET-KEY-1', '[0-9A-Z]{58}'],
  ['airtable-token', 'pat', `${alnum}{14}\\.${hex}{64}`, 'short'],
  ['anthropic-key', 'sk-ant-api sk-ant-admin sk-ant-oat sk-ant-ort', `${url64}{20,250}`],
  ['anthropic-key', 'sk-ant-', `${url64}{20,250}`, 'short'],
  ['atlassian-token', 'ATATT3 ATCTT3', '[A-Za-z0-9_=-]{100,400}'],
  ['aws-access-key', 'AKIA', '(?<![A-Z]{2}AKIA)[A-Z0-9]{16}'],
  ['aws-access-key', 'AKIA ASIA ABIA ACCA', '[A-Z0-9]{16}(?![A-Za-z0-9])', 'short'],
  ['brevo-key', 'xkeysib- xsmtpsib-', `${hex}{64}-${alnum}{16}`],
  ['cloudflare-token', 'cfk_ cfut_ cfat_', `${alnum}{40,56}`],
  ['databricks-token', 'dapi', `${hex}{32}(?:-\\d)?`, 'short'],
  ['digitalocean-token', 'dop_v1_ doo_v1_ dor_v1_', `${hex}{64}`],
  ['discord-webhook', 'discord.com/api/webhooks/ discordapp.com/api/webhooks/', `\\d{15,22}/${url64}{60,100}`],
  ['docker-token', 'dckr_pat_ dckr_oat_', `${url64}{27,60}`],
  ['doppler-token', 'dp.pt. dp.st. dp.ct. dp.sa.', `(?:[a-z0-9_-]{2,35}\\.)?${alnum}{40,44}`],
  ['figma-token', 'figd_', `${url64}{38,60}`],
  ['fly-token', 'fm2_', '[A-Za-z0-9+/=]{100,4000}', 'short'],
  ['gatehouse-key', 'gth_', `(?:agent|admin|link|access|refresh)_${alnum}{32,100}`],
  ['github-token', 'ghp_ gho_ ghu_ ghs_ ghr_', `${alnum}{30,251}`],
  ['github-token', 'ghs_', `\\d{1,12}_eyJ${url64}{8,2000}\\.${url64}{8,2000}\\.${url64}{8,2000}`],
  ['github-token', 'github_pat_', '\\w{50,244}'],
  [
    'gitlab-token',
    'glpat- gldt- glrt- glptt- glcbt- gloas- glrtr- glft- glimt- glagent- glsoat- glffct-',
    `${url64}{20,300}(?:\\.(?:\\w\\w\\.)?[a-z0-9]{9}(?![a-z0-9]))?`,
  ],
  ['google-api-key', 'AIzaSy', `${url64}{33}`],
  ['google-api-key', 'AIza', `${url64}{35}`, 'short'],
  ['google-oauth-secret', 'GOCSPX-', `${url64}{24,40}`],
  ['google-oauth-token', 'ya29.', '[A-Za-z0-9_.-]{20,2000}[A-Za-z0-9_-]'],
  ['grafana-token', 'glsa_', `${alnum}{32}_[0-9a-fA-F]{8}`],
  ['grafana-token', 'glc_eyJ', '[A-Za-z0-9+/=]{30,400}'],
  ['groq-key', 'gsk_', `${alnum}{48,60}`, 'short'],
  ['heroku-key', 'HRKU-', `${url64}{36,80}`],
  ['hubspot-token', 'pat-na1- pat-na2- pat-eu1-', `${hex}{8}(?:-${hex}{4}){3}-${hex}{12}`],
  ['huggingface-token', 'hf_', `${alnum}{30,60}`, 'short'],
  // Three parts when signed, five when encrypted. The header stops at the next prefix, so no run is read twice.
  ['jwt', 'eyJ', String.raw`(?:(?!eyJ)[\w-]){7,8000}\.(?:e[wy3][\w-]*\.[\w-]*|(?:[\w-]*\.){3}[\w-]+)`],
  ['linear-key', 'lin_api_ lin_oauth_', `${alnum}{32,64}`],
  ['netlify-token', 'nfp_', `${alnum}{36,40}`, 'short'],
  ['new-relic-key', 'NRAK-', '[A-Z0-9]{27}'],
  ['notion-token', 'ntn_ secret_', `${mixed}${alnum}{43,50}`, 'short'],
  ['npm-token', 'npm_', `${alnum}{36,48}`],
  ['openai-key', 'sk-proj- sk-svcacct- sk-admin-', `(?=${url64}{0,40}[A-Z0-9]|${alnum}{32})${url64}{20,250}`],
  ['openai-key', 'sk-', `${alnum}{20,100}`, 'short'],
  ['openrouter-key', 'sk-or-v1-', `${hex}{64}`],
  ['perplexity-key', 'pplx-', `${alnum}{48,56}`],
  ['planetscale-token', 'pscale_tkn_ pscale_pw_ pscale_oauth_', `${url64}{32,64}`],
  ['postman-key', 'PMAK-', `${hex}{24}-${hex}{34}`],
  ['pulumi-token', 'pul-', `${hex}{40}`, 'short'],
  ['pypi-token', 'pypi-AgE', `${url64}{50,1000}`],
  ['replicate-token', 'r8_', `${alnum}{37,40}`, 'short'],
  ['resend-key', 're_', `${mixed}${alnum}{8}_${alnum}{24}`, 'short'],
  ['rubygems-key', 'rubygems_', `${hex}{48}`],
  ['sendgrid-key', 'SG.', `${url64}{20,24}\\.${url64}{39,50}`],
  ['sentry-token', 'sntrys_ sntryu_', '[A-Za-z0-9+/=_]{60,400}'],
  ['shopify-token', 'shpat_ shpca_ shppa_ shpss_', '[0-9a-fA-F]{32}'],
  [
    'slack-token',
    'xoxe.xoxb- xoxe.xoxp- xwfp- xoxb- xoxp- xoxa- xoxr- xoxs- xoxe- xoxc- xapp-',
    '\\d[A-Za-z0-9-]{9,250}',
  ],
  ['slack-webhook', 'hooks.slack.com/', '(?:services|workflows|triggers)/[A-Z0-9/]{10,60}/[A-Za-z0-9]{20,40}'],
  ['square-token', 'sq0atp- sq0csp-', `${url64}{22,50}`],
  ['stripe-key', 'sk_live_ sk_test_ rk_live_ rk_test_ sk_org_', `(?![a-z]{0,23}[^A-Za-z0-9])${alnum}{16,247}`],
  ['supabase-token', 'sbp_', `(?:oauth_|v0_)?${hex}{40}`],
  ['supabase-token', 'sb_secret_', `${url64}{22,60}`],
  ['tailscale-key', 'tskey-', `[a-z]{3,10}-${alnum}{8,24}-${alnum}{20,64}`],
  ['terraform-token', 'atlasv1.', '[A-Za-z0-9_=-]{60,80}'],
  ['vault-token', 'hvs. hvb. hvr.', `${mixed}${url64}{24,400}`, 'short'],
  ['webhook-secret', 'whsec_', '[A-Za-z0-9+/=]{24,100}'],
  ['xai-key', 'xai-', `${alnum}{70,90}`, 'short'],
];

export const formatRules: SecretRule[] = table.map(([name, prefixes, rest, short]) => {
  const keywords = prefixes.split(' ');
  const tryAt = matcherAt(`${short ? wordStart : ''}(?:${keywords.join('|').replaceAll('.', '\\.')})${rest}`);
  return {
    name,
    keywords,
    match(text, at) {
      const found = tryAt(text, at);
      return found ? { start: at, end: at + found[0].length } : undefined;
    },
  };
});
