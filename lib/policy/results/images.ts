import type { JsonObject } from '@/lib/policy/json';
import { note } from './markers';
import type { ImageBlock } from './payload';

const signatures = new Map<string, (head: string) => boolean>([
  ['image/png', (head) => head.startsWith('\x89PNG\r\n\x1a\n')],
  ['image/jpeg', (head) => head.startsWith('\xff\xd8\xff')],
  ['image/gif', (head) => head.startsWith('GIF87a') || head.startsWith('GIF89a')],
  ['image/webp', (head) => head.startsWith('RIFF') && head.startsWith('WEBP', 8)],
]);

const isBase64 = (data: string) => data.length % 4 === 0 && /^[A-Za-z0-9+/]*={0,2}$/.test(data);

/** The type comes from the bytes: a model's API rejects the whole request over one mislabelled image. */
function wellFormed({ data, mimeType }: JsonObject): ImageBlock | undefined {
  if (typeof data !== 'string' || typeof mimeType !== 'string') return undefined;
  if (!signatures.has(mimeType.toLowerCase().replace('/jpg', '/jpeg')) || !isBase64(data)) return undefined;
  const head = atob(data.slice(0, 16));
  const [actual] = [...signatures].find(([, fits]) => fits(head)) ?? [];
  return actual ? { type: 'image', data, mimeType: actual } : undefined;
}

/** One budget for all the images of a result. */
export class ImageBudget {
  readonly images: ImageBlock[] = [];

  constructor(private bytesLeft: number) {}

  /** Keeps the image if it can, and answers with the note that takes its place in the text. */
  take(block: JsonObject): string {
    const image = wellFormed(block);
    if (!image) return note('an image was left out: it is not a well-formed PNG, JPEG, GIF or WebP');
    const bytes = JSON.stringify({ ...image, data: '' }).length + image.data.length;
    if (bytes > this.bytesLeft) return note(`an image of ${bytes} bytes was left out: it is over the image limit`);
    this.bytesLeft -= bytes;
    return note(`image ${this.images.push(image)} is attached`);
  }
}
