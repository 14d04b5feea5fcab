import { readInstruction } from '../../wasm/read-instruction';
import { rewriteFunctions } from '../../wasm/rewrite-functions';
import { encodeNumber, WasmReader } from '../../wasm/wasm-reader';
import { markWrite, SCRATCH_LOCALS } from './mark-write';

/**
 * Rewrites a module so that every write to memory also marks its card in the table at `cardTable`.
 * A reset then has only the marked cards to put back, however large the memory is.
 */
export function trackWrites(module: Uint8Array, cardTable: number): Uint8Array<ArrayBuffer> {
  return rewriteFunctions(module, (body, parameterCount) => rewriteBody(body, parameterCount, cardTable));
}

function rewriteBody(body: Uint8Array, parameterCount: number, cardTable: number): Uint8Array {
  const reader = new WasmReader(body);
  const locals = reader.list(() => ({ count: reader.number(), type: reader.byte() }));
  const firstScratch = locals.reduce((sum, { count }) => sum + count, parameterCount);
  const declared = [...locals, ...SCRATCH_LOCALS];
  const output = [
    ...encodeNumber(declared.length),
    ...declared.flatMap(({ count, type }) => [...encodeNumber(count), type]),
  ];

  while (!reader.isDone) {
    const start = reader.position;
    const write = readInstruction(reader);
    const instruction = body.subarray(start, reader.position);
    for (const byte of write ? markWrite(write, instruction, firstScratch, cardTable) : instruction) output.push(byte);
  }
  return Buffer.from(output);
}
