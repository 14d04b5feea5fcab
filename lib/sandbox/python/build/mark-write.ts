import type { Write } from '../../wasm/read-instruction';
import { encodeNumber } from '../../wasm/wasm-reader';
import { CARD_SHIFT } from '../image';

/** Each function gains these, to hold a write's operands: an address, a length, and a value of each type. */
export const SCRATCH_LOCALS = [
  { count: 3, type: 0x7f },
  { count: 1, type: 0x7e },
  { count: 1, type: 0x7d },
  { count: 1, type: 0x7c },
];
const SCRATCH = { address: 0, length: 1, i32: 2, i64: 3, f32: 4, f64: 5 };

const TRAP = [0x00];
const ADD = [0x6a];
const SUBTRACT = [0x6b];
const FILL = [0xfc, 0x0b, 0];
const TO_CARD = [...constant(CARD_SHIFT), 0x76];

/**
 * The instruction, followed by the marking of what it wrote.
 * The mark comes second so that code which wipes the card table leaves the table's own card marked.
 */
export function markWrite(write: Write, instruction: Uint8Array, firstScratch: number, cardTable: number): number[] {
  // A reset could not undo this. Only Pyodide's bridge to JavaScript does it.
  if (write.kind === 'table') return TRAP;

  const local = (opcode: number) => (name: keyof typeof SCRATCH) => [
    opcode,
    ...encodeNumber(firstScratch + SCRATCH[name]),
  ];
  const [get, set, tee] = [local(0x20), local(0x21), local(0x22)];

  if (write.kind === 'store') {
    const store = [set(write.type), tee('address'), get(write.type), [...instruction]];
    const card = [get('address'), write.offset ? [...constant(write.offset), ...ADD] : [], TO_CARD];
    return [...store, ...card, constant(1), storeByte(cardTable)].flat();
  }

  const bulk = [set('length'), set('i32'), tee('address'), get('i32'), get('length'), [...instruction]];
  const firstCard = [get('address'), TO_CARD];
  const lastCard = [get('address'), get('length'), ADD, TO_CARD];
  const count = [...lastCard, ...firstCard, SUBTRACT, constant(1), ADD];
  return [...bulk, ...firstCard, constant(cardTable), ADD, constant(1), ...count, FILL].flat();
}

function constant(value: number): number[] {
  return [0x41, ...encodeNumber(value)];
}

function storeByte(offset: number): number[] {
  return [0x3a, 0, ...encodeNumber(offset)];
}
