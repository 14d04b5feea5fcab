/** A cursor over WebAssembly's binary format. */
export class WasmReader {
  position = 0;

  constructor(readonly bytes: Uint8Array) {}

  get isDone(): boolean {
    return this.position >= this.bytes.length;
  }

  byte(): number {
    const byte = this.bytes[this.position++];
    if (byte === undefined) throw new Error('The WebAssembly module ends too soon.');
    return byte;
  }

  /** An unsigned LEB128 number. A signed one can be passed over with this too. */
  number(): number {
    let value = 0;
    for (let scale = 1; ; scale *= 128) {
      const byte = this.byte();
      value += (byte & 0x7f) * scale;
      if (byte < 0x80) return value;
    }
  }

  take(length: number): Uint8Array {
    this.position += length;
    return this.bytes.subarray(this.position - length, this.position);
  }

  /** Bytes that are preceded by their length. */
  sized(): Uint8Array {
    return this.take(this.number());
  }

  list<Item>(readItem: () => Item): Item[] {
    return Array.from({ length: this.number() }, readItem);
  }
}

/** LEB128 for a value that is not negative, in a form that reads the same as signed and as unsigned. */
export function encodeNumber(value: number): number[] {
  return value < 0x40 ? [value] : [(value & 0x7f) | 0x80, ...encodeNumber(value >>> 7)];
}

export function encodeSized(bytes: Uint8Array): Uint8Array {
  return Buffer.concat([Buffer.from(encodeNumber(bytes.length)), bytes]);
}
