import { markWrite, SCRATCH_LOCALS } from './mark-write';
import { readInstruction } from './read-instruction';
import { encodeNumber, encodeSized, WasmReader } from './wasm-reader';

const HEADER_BYTES = 8;
const SECTION = { type: 1, function: 3, code: 10 };

/**
 * Rewrites a module so that every write to memory also marks its card in the table at `cardTable`.
 * A reset then has only the marked cards to put back, however large the memory is.
 */
export function trackWrites(module: Uint8Array, cardTable: number): Uint8Array<ArrayBuffer> {
  const reader = new WasmReader(module);
  const output = [reader.take(HEADER_BYTES)];
  let parameterCounts: number[] = [];
  let types: number[] = [];

  while (!reader.isDone) {
    const id = reader.byte();
    const section = new WasmReader(reader.sized());
    let content = section.bytes;
    if (id === SECTION.type) parameterCounts = section.list(() => readParameterCount(section));
    if (id === SECTION.function) types = section.list(() => section.number());
    if (id === SECTION.code) {
      const bodies = section
        .list(() => section.sized())
        .map((body, index) => rewriteBody(body, Number(parameterCounts[Number(types[index])]), cardTable));
      content = Buffer.concat([Buffer.from(encodeNumber(bodies.length)), ...bodies.map(encodeSized)]);
    }
    output.push(Buffer.of(id), encodeSized(content));
  }
  return Buffer.concat(output);
}

function readParameterCount(reader: WasmReader): number {
  reader.byte();
  const parameters = reader.sized();
  reader.sized();
  return parameters.length;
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
