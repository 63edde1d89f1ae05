import { type RequestListener, request } from 'node:http';
import { pipeline } from 'node:stream';
import { text } from 'node:stream/consumers';

const rename = (json: string, names: Map<string, string>) =>
  json.replace(/(?<="name":")[^"]+/g, (name) => names.get(name) ?? name);

/**
 * Stands between the suite and Gatehouse, because the suite can send no key and hard-codes its tools' names. It adds the
 * key and swaps those names. Every other header, status and byte passes as it is, and it answers nothing itself.
 */
export function createAdapter(url: string, key: string, publishedNames: Map<string, string>): RequestListener {
  const suiteNames = new Map([...publishedNames].map(([name, published]) => [published, name]));

  return async (incoming, outgoing) => {
    const body = rename(await text(incoming), publishedNames);
    const headers = incoming.rawHeaders.flatMap((name, index, raw) => {
      if (index % 2 === 1 || /^(content-length|transfer-encoding)$/i.test(name)) return [];
      const value = raw[index + 1];
      return [name, /^mcp-name$/i.test(name) ? (publishedNames.get(value) ?? value) : value];
    });
    headers.push('authorization', `Bearer ${key}`, 'content-length', String(Buffer.byteLength(body)));

    const forwarded = request(new URL(incoming.url, url), { method: incoming.method, headers, agent: false });
    forwarded.on('error', () => outgoing.destroy());
    outgoing.on('close', () => forwarded.destroy());
    forwarded.end(body).on('response', async (answer) => {
      const { 'content-length': _length, ...kept } = answer.headers;
      outgoing.writeHead(answer.statusCode, kept).flushHeaders();
      if (!body.includes('"tools/list"')) return pipeline(answer, outgoing, () => {});
      outgoing.end(rename(await text(answer), suiteNames));
    });
  };
}
