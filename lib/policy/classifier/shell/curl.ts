import { combine, type Reading } from '@/lib/policy/classifier/evidence';
import { readHttp } from '@/lib/policy/classifier/http';

const quiet = /^(?:-[sSLfiIkv]+|--(?:silent|show-error|location|fail|include|head|insecure|verbose|compressed))$/;
const withValue = /^(?:-[HAm]|--(?:header|user-agent|max-time|connect-timeout))$/;
const idle = /^(?:-X GET|--request GET|-o \/dev\/null|-w %\{(?:http_code|time_total)\}(?:\\n)?)$/;

/** Only a plain GET is known to be harmless; another request is judged for the risks that it shows. */
export function readCurl(args: readonly string[], unknown: Reading): Reading {
  const joined = args.join(' ');
  const method = /(?:^| )(?:-[a-zA-Z]*X ?|--request[ =])([A-Za-z]+)/.exec(joined)?.[1];
  const urls = args.filter((arg) => /^(?:https?:\/\/|localhost\b)/.test(arg));
  const isUrl = new Set(urls);
  const plainGet =
    urls.length > 0 &&
    !/method/i.test(joined) &&
    args.every(
      (arg, at) =>
        [at - 1, at].some((from) => from >= 0 && idle.test(args.slice(from, from + 2).join(' '))) ||
        quiet.test(arg) ||
        withValue.test(arg) ||
        withValue.test(args[at - 1] ?? '') ||
        isUrl.has(arg),
    );
  const requests = (urls.length > 0 ? urls : ['']).map((url) => readHttp(plainGet ? 'GET' : (method ?? 'POST'), url));
  return combine(plainGet ? requests : [...requests, unknown]);
}
