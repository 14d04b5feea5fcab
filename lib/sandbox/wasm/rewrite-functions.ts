import { encodeNumber, encodeSized, WasmReader } from './wasm-reader';

const HEADER_BYTES = 8;
const SECTION = { type: 1, function: 3, code: 10 };

/** The module with each function's body replaced, and all else as it was. */
export function rewriteFunctions(
  module: Uint8Array,
  rewrite: (body: Uint8Array, parameterCount: number) => Uint8Array,
): Uint8Array<ArrayBuffer> {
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
        .map((body, index) => rewrite(body, Number(parameterCounts[Number(types[index])])));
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
