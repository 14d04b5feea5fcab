const HEADER_BYTES = 8;
const MEMORY_SECTION = 5;
const HAS_MAXIMUM = 1;
const PAGE_BYTES = 65_536;

/**
 * Rewrites a module so that its memory can grow to `maxBytes` at most. WebAssembly itself then refuses more,
 * to the interpreter and to native extensions alike.
 */
export function capWasmMemory(module: Uint8Array, maxBytes: number): Uint8Array {
  for (let start = HEADER_BYTES; start < module.length; ) {
    const size = readInteger(module, start + 1);
    const end = size.end + size.value;
    if (module[start] === MEMORY_SECTION) {
      // The section holds a count of one, a flag, and the number of pages to start with.
      const initialPages = readInteger(module, size.end + 2).value;
      const maximumPages = Math.ceil(maxBytes / PAGE_BYTES);
      const content = [1, HAS_MAXIMUM, ...writeInteger(initialPages), ...writeInteger(maximumPages)];
      const section = Uint8Array.of(MEMORY_SECTION, content.length, ...content);
      return Buffer.concat([module.subarray(0, start), section, module.subarray(end)]);
    }
    start = end;
  }
  throw new Error('The module defines no memory.');
}

/** Integers are LEB128: seven bits a byte, lowest first, with the top bit set on all but the last. */
function readInteger(bytes: Uint8Array, start: number): { value: number; end: number } {
  const byte = bytes[start] ?? 0;
  if (byte < 128) return { value: byte, end: start + 1 };
  const rest = readInteger(bytes, start + 1);
  return { value: byte - 128 + rest.value * 128, end: rest.end };
}

function writeInteger(value: number): number[] {
  return value < 128 ? [value] : [128 + (value % 128), ...writeInteger(Math.floor(value / 128))];
}
