// Each marker is recognised together with its variable part. So this file and the docs, which
// write that part as a name, can be read through Gatehouse and saved again.

export const placeholderStart = '[REDACTED:gatehouse:';

/** What an owner's pattern may be called, so that its placeholder stays recognisable and harmless inside JSON. */
export const patternLabel = /^[\p{L}\p{N}][\p{L}\p{N} _.-]*$/u;

/** Stands in for a secret. It has no quote or backslash, so JSON around it stays valid. */
export const placeholder = (label: string): string => `${placeholderStart}${label}]`;

/** Gatehouse's own remark within a result: a cut, or something that was left out. */
export const note = (words: string): string => `[gatehouse-note: ${words}]`;

export const delimiter = (uuid: string): string => `untrusted-data-${uuid}`;

export const delimiterPattern = delimiter('[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}');

/** The characters of a base64 text that `text` alone decides, at each of the three alignments. */
const inBase64 = (text: string) =>
  [0, 1, 2].map((skip) => btoa(text.slice(skip, skip + Math.floor((text.length - skip) / 3) * 3)));

/** Also finds a placeholder that was put into a URL or into a file sent as base64. */
export const ownMarker = new RegExp(
  [
    String.raw`\[?REDACTED:gatehouse:[\p{L}\p{N}][\p{L}\p{N} _.-]{0,40}\]?`,
    String.raw`REDACTED%3[Aa]gatehouse%3[Aa][\w%]`,
    String.raw`\[gatehouse-note: \w[^\]\n]{0,60}\]?`,
    delimiterPattern,
    ...inBase64(placeholderStart),
  ].join('|'),
  'u',
);
