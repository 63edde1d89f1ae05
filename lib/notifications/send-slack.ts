import type { SlackDestination } from './destination';
import type { Message } from './notification';
import { postJson } from './post-json';

const escapeMarkup = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

/** The title goes as plain text, so nothing in it can mention a channel or pass for a link. */
export function sendSlack({ url }: SlackDestination, { title, link }: Message, signal: AbortSignal) {
  const text = escapeMarkup(title);
  const blocks = [
    { type: 'section', text: { type: 'plain_text', text, emoji: false } },
    { type: 'section', text: { type: 'mrkdwn', text: `<${escapeMarkup(link)}|Open in Gatehouse>`, verbatim: true } },
  ];
  return postJson(
    url,
    JSON.stringify({ text, mrkdwn: false, blocks, unfurl_links: false, unfurl_media: false }),
    signal,
  );
}
