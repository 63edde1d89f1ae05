import { StringDecoder } from 'node:string_decoder';
import { createParser, type EventSourceMessage } from 'eventsource-parser';
import { limits } from '@/lib/policy/limits';
import { tooLarge } from '@/lib/upstream/failure';
import { parseJson } from '@/lib/upstream/wire';

/** Takes a response's body as it arrives. Either method may throw a `Failure`, which ends the request. */
export interface BodyReader {
  data(chunk: Buffer): void;
  end(): void;
}

export function wholeBody(done: (text: string) => void): BodyReader {
  const chunks: Buffer[] = [];
  let bytes = 0;
  return {
    data(chunk) {
      bytes += chunk.length;
      if (bytes > limits.upstreamMessageBytes) throw tooLarge();
      chunks.push(chunk);
    },
    end: () => done((chunks.length === 1 ? (chunks[0] as Buffer) : Buffer.concat(chunks, bytes)).toString()),
  };
}

export function eventStream(on: {
  event(event: EventSourceMessage): void;
  retry?(ms: number): void;
  end(): void;
}): BodyReader {
  const decoder = new StringDecoder();
  const max = limits.upstreamMessageBytes;
  const parser = createParser({
    maxBufferSize: max + 'data: '.length,
    onRetry: on.retry,
    onEvent(event) {
      // The parser counts characters, and one of those is up to three bytes.
      if (event.data.length > max / 3 && Buffer.byteLength(event.data) > max) throw tooLarge();
      on.event(event);
    },
    onError(error) {
      if (error.type === 'max-buffer-size-exceeded') throw tooLarge();
    },
  });
  return { data: (chunk) => parser.feed(decoder.write(chunk)), end: on.end };
}

/** Undefined for an event that carries no message, such as a keep-alive. */
export function eventMessage({ event = 'message', data }: EventSourceMessage): unknown {
  return event === 'message' ? parseJson(data) : undefined;
}
