import type { QuickJS } from 'quickjs-wasi';

/** Heap that runs use over and over. Pages cost nothing until they are touched. */
export const ARENA_BYTES = 8 * 1024 * 1024;
/** Covers the allocator's own records, at the start of the free space and at the very end of the heap. */
const RECORD_BYTES = 256;

interface MemoryImage {
  restore(): void;
  /** The allocator forgets grown memory when the image is restored, and WebAssembly cannot shrink. */
  addedBytes(): number;
}

/**
 * Saves all of an interpreter's state, which lies between its stack and the free end of its heap.
 * Handles made before this stay valid after every `restore`, and those made later need no disposal.
 */
export function takeMemoryImage(vm: QuickJS): MemoryImage {
  const { memory, wasm_malloc, wasm_free, __stack_pointer: stackPointer } = vm._getExports();
  // No gap in the heap is as large as this, so it starts where the used part ends.
  const arenaStart = wasm_malloc(ARENA_BYTES);
  wasm_free(arenaStart);

  const stackTop: number = stackPointer.value;
  const size = memory.buffer.byteLength;
  const bytes = new Uint8Array(memory.buffer);
  const used = bytes.slice(stackTop, arenaStart + RECORD_BYTES);
  const end = bytes.slice(size - RECORD_BYTES);
  return {
    restore() {
      const target = new Uint8Array(memory.buffer);
      target.set(used, stackTop);
      target.set(end, size - RECORD_BYTES);
      stackPointer.value = stackTop;
    },
    addedBytes: () => memory.buffer.byteLength - size,
  };
}
