import { fstatSync, openSync, readSync } from 'node:fs';

const CHUNK_BYTES = 65536;

/** The image that runs start from. They write to little of it, so only the parts that resets ask for are kept at hand. */
export class SavedMemory {
  readonly length: number;
  /** Open until the worker ends, so that a new build cannot change the image under it. */
  private readonly file: number;
  private readonly chunks: Uint8Array[] = [];

  constructor(path: string) {
    this.file = openSync(path, 'r');
    this.length = fstatSync(this.file).size;
  }

  copyAll(target: Uint8Array): void {
    readSync(this.file, target, 0, this.length, 0);
  }

  /** Past the image's end it is all zeros. */
  copyRange(target: Uint8Array, start: number, end: number): void {
    let position = start;
    while (position < Math.min(end, this.length)) {
      const offset = position % CHUNK_BYTES;
      const part = this.chunkAt(position - offset).subarray(offset, offset + end - position);
      target.set(part, position);
      position += part.length;
    }
    if (position < end) target.fill(0, position, end);
  }

  private chunkAt(start: number): Uint8Array {
    let chunk = this.chunks[start / CHUNK_BYTES];
    if (!chunk) {
      chunk = new Uint8Array(CHUNK_BYTES);
      readSync(this.file, chunk, { position: start });
      this.chunks[start / CHUNK_BYTES] = chunk;
    }
    return chunk;
  }
}
