import { setFlagsFromString } from 'node:v8';
import { MAX_ADDED_MEMORY_BYTES } from '../limits';

/** The stack, the interpreter and our globals take up the first 2 MB. */
export const MAX_WASM_MEMORY_BYTES = 2 * 1024 * 1024 + MAX_ADDED_MEMORY_BYTES;

export const JAVASCRIPT_PROVIDER = 'quickjs-wasm';

export const EXTENSIONS = ['url', 'encoding', 'headers', 'crypto', 'structured-clone'];

/** QuickJS's extensions use a part of WebAssembly that is off before Node 22. Call this before any worker starts. */
export function enableWasmFeatures(): void {
  if (Number.parseInt(process.versions.node, 10) < 22) setFlagsFromString('--experimental-wasm-extended-const');
}
