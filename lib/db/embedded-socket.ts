import { Duplex } from 'node:stream';
import type { MessagePort } from 'node:worker_threads';

/** What `pg` takes for a socket, over a port to the worker. PGlite asks no password, so nothing listens for it. */
export class EmbeddedSocket extends Duplex {
  private port: MessagePort | undefined;

  constructor(private readonly openPort: () => Promise<MessagePort>) {
    super();
  }

  connect(): void {
    this.openPort().then(
      (port) => {
        if (this.destroyed) return port.close();
        this.port = port;
        port.on('message', (bytes: Uint8Array) => this.push(bytes));
        port.on('close', () => this.destroy());
        this.emit('connect');
      },
      (error) => this.destroy(error),
    );
  }

  setNoDelay(): void {}
  ref(): void {}
  unref(): void {}
  override _read(): void {}

  // `pg` writes whole messages and corks those of one query, so PGlite never runs out of input halfway.
  override _writev(chunks: { chunk: Buffer }[], done: () => void): void {
    const bytes = new Uint8Array(Buffer.concat(chunks.map(({ chunk }) => chunk)));
    this.port?.postMessage(bytes, [bytes.buffer]);
    done();
  }

  override _final(done: () => void): void {
    done();
    this.destroy();
  }

  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    this.port?.close();
    done(error);
  }
}
