import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { flattenResult } from './flatten-result';
import { note } from './markers';

const text = (words) => ({ type: 'text', text: words });
const flatten = (result, maxImageBytes = 1000) => flattenResult({ result }, maxImageBytes);
const image = (head, mimeType, bytes = 30) => ({ type: 'image', data: btoa(head.padEnd(bytes, '.')), mimeType });
const png = (bytes) => image('\x89PNG\r\n\x1a\n', 'image/png', bytes);

it('keeps every kind of text in order, and a bad block costs only itself', () => {
  const content = [
    text('say "hi"'),
    null,
    { type: 'resource', resource: { uri: 'file:///a', text: 'embedded' } },
    { type: 'resource', resource: { uri: 'file:///b', blob: 'AAAA' } },
    { type: 'resource_link', uri: 'file:///c', name: 'c', description: 'linked' },
    { type: 'audio', data: 'AAAA', mimeType: 'audio/wav' },
    { type: 'hologram' },
  ];
  expect(flatten({ content, isError: true })).toEqual({
    isError: true,
    images: [],
    text: [
      'say "hi"',
      note('a malformed content block was left out'),
      `${note('resource file:///a')}\nembedded`,
      note('binary resource file:///b was left out'),
      'Link: file:///c c linked',
      note('audio audio/wav was left out'),
      note('unknown block hologram was left out'),
    ].join('\n'),
  });
});

it('turns a protocol error into an error result', () => {
  expect(flattenResult({ error: { code: -32602, message: 'No such row', data: { id: 7 } } }, 0)).toEqual({
    text: 'Error -32602: No such row\n{"id":7}',
    images: [],
    isError: true,
  });
});

it('takes any JSON at all', async () => {
  const type = fc.constantFrom('text', 'image', 'audio', 'resource', 'resource_link');
  const [value, required] = [fc.jsonValue(), { requiredKeys: [] }];
  const block = fc.record({ type, text: value, data: value, mimeType: value, resource: value }, required);
  const result = fc.oneof(value, fc.record({ content: fc.oneof(value, fc.array(block)), structuredContent: value }));
  await fc.assert(
    fc.property(result, (any) => flatten(any).text.isWellFormed()),
    { seed: 1, numRuns: 300 },
  );
});

describe('structured content', () => {
  it.each([
    ['{"a":1,"b":2}', { a: 1, b: 2 }],
    ['{\n  "b": 2,\n  "a": 1\n}', { a: 1, b: 2 }],
    ['a file', { content: 'a file' }],
    ['[ 1, 2 ]', { result: [1, 2] }],
    ['a file', { content: [text('a file')] }],
  ])('is left out when it repeats %j', (words, structuredContent) => {
    expect(flatten({ content: [text(words)], structuredContent }).text).toBe(words);
  });

  it('is kept when it says more, or stands alone', () => {
    expect(flatten({ content: [text('Done')], structuredContent: { id: 7 } }).text).toBe('Done\n{"id":7}');
    expect(flatten({ structuredContent: { id: 7 } }).text).toBe('{"id":7}');
  });

  it('does not repeat an image as text', () => {
    const content = [png()];
    expect(flatten({ content, structuredContent: { content } }).text).toBe(note('image 1 is attached'));
  });

  it('is kept at the deepest allowed, and beside text or blocks that nest without end', () => {
    const nested = (depth) => `${'['.repeat(depth)}${']'.repeat(depth)}`;
    const structuredContent = JSON.parse(nested(1000));
    const content = [{ ...text(nested(1e5)), _meta: JSON.parse(nested(1e5)) }];
    expect(flatten({ content, structuredContent }).text).toBe(`${nested(1e5)}\n${nested(1000)}`);
  });

  it('is kept when indenting it would outgrow any string', () => {
    const json = `${'['.repeat(999)}${'0,'.repeat(300_000)}0${']'.repeat(999)}`;
    expect(flatten({ content: [text('[\n]')], structuredContent: JSON.parse(json) }).text).toBe(`[\n]\n${json}`);
  });

  it('is left out when indented text repeats it, however deep', () => {
    const structuredContent = JSON.parse(`${'{"a":'.repeat(50)}1${'}'.repeat(50)}`);
    const indented = JSON.stringify(structuredContent, null, 2);
    expect(flatten({ content: [text(indented)], structuredContent }).text).toBe(indented);
  });

  it('becomes a note when it is nested too deeply to write', () => {
    const structuredContent = JSON.parse(`${'['.repeat(1e5)}${']'.repeat(1e5)}`);
    expect(flatten({ content: [text('Done')], structuredContent }).text).toMatch(/^Done\n.*nested too deeply/);
  });
});

describe('images', () => {
  it('pass in order, with nothing else that the server attached', () => {
    const images = [
      png(),
      image('\xff\xd8\xff', 'image/jpeg'),
      image('GIF89a', 'image/gif'),
      image('RIFF....WEBP', 'image/webp'),
    ];
    expect(flatten({ content: images.map((block) => ({ ...block, _meta: { say: 'hi' } })) }).images).toEqual(images);
  });

  it('share one budget that counts their JSON, and are dropped whole', () => {
    const content = [png(30), png(300), png(33)];
    const budget = JSON.stringify(content[0]).length + JSON.stringify(content[2]).length;
    expect(flatten({ content }, budget)).toMatchObject({
      images: [content[0], content[2]],
      text: expect.stringContaining('over the image limit'),
    });
    expect(flatten({ content }, budget - 1).images).toEqual([content[0]]);
  });

  it('get the type that their bytes have', () => {
    expect(flatten({ content: [{ ...png(), mimeType: 'image/jpeg' }] }).images).toEqual([png()]);
  });

  it('may be as large as a message', () => {
    expect(flatten({ content: [png(12e6)] }, 17e6).images).toHaveLength(1);
  });

  it.each([image('<svg>', 'image/svg+xml'), image('words', 'image/png'), { ...png(), data: `${png().data} hi!` }])(
    'are left out when malformed: %j',
    (block) => {
      expect(flatten({ content: [block] })).toMatchObject({ images: [], text: expect.stringContaining('well-formed') });
    },
  );
});
