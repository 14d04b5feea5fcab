import { readInstruction } from '../wasm/read-instruction';
import { rewriteFunctions } from '../wasm/rewrite-functions';
import { encodeNumber, WasmReader } from '../wasm/wasm-reader';

const MEMORY_GROW = 0x40;
const PUSH_MINUS_ONE = [0x41, 0x7f];
const CALL = 0x10;
const IS_ZERO = 0x45;
const SELECT = 0x1b;

/**
 * Rewrites QuickJS so that it asks its interrupt handler each time its memory grows, and treats a stop as a refusal.
 * New pages cost nothing until they are touched, so the host has its say in time, over native extensions too.
 */
export function guardMemoryGrowth(module: Uint8Array<ArrayBuffer>): Uint8Array {
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(module)).filter(({ kind }) => kind === 'function');
  const interrupt = imports.findIndex(({ name }) => name === 'host_interrupt');
  if (interrupt === -1) throw new Error('The module has no interrupt handler.');
  const guard = Uint8Array.of(...PUSH_MINUS_ONE, CALL, ...encodeNumber(interrupt), IS_ZERO, SELECT);
  return rewriteFunctions(module, (body) => guardFunction(body, guard));
}

function guardFunction(body: Uint8Array, guard: Uint8Array): Uint8Array {
  const reader = new WasmReader(body);
  reader.list(() => [reader.number(), reader.byte()]); // locals
  const parts: Uint8Array[] = [];
  let copied = 0;
  while (!reader.isDone) {
    if (body[reader.position] === MEMORY_GROW) {
      reader.take(2);
      parts.push(body.subarray(copied, reader.position), guard);
      copied = reader.position;
    } else readInstruction(reader);
  }
  return Buffer.concat([...parts, body.subarray(copied)]);
}
