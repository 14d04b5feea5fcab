import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { trackWrites } from './build/track-writes';
import { GuestMemory } from './guest-memory';
import { CARD_SHIFT, CARD_TABLE_BYTES, MEMORY_PATH } from './image';
import { loadInterpreter } from './load-interpreter';
import { SavedMemory } from './saved-memory';

/** True when the memory is the image, byte for byte, and zero from there on. */
function isClean(memory, image) {
  const added = memory.read(image.length, memory.addedBytes);
  return memory.read(0, image.length).equals(image) && added.equals(Buffer.alloc(added.length));
}

test.each([
  'import sqlite3, lzma, decimal\nsqlite3.connect(":memory:").execute("select 1.5")\nlzma.compress(b"a" * 99999, preset=0)',
  'import os, time, gc\nos.urandom(5000), time.localtime(), os.getcwd(), print(1)\ngc.unfreeze()\ngc.collect()',
  'kept = [{"n": n / 3, "text": str(n) * 9} for n in range(99999)]\nkept.sort(key=str)',
  'import json\njson.loads("[" * 1_000_000)',
  'kept = [b"a" * (1 << 22) for _ in range(64)]',
])('a reset leaves no byte of %j', async (code) => {
  const image = readFileSync(MEMORY_PATH);
  const interpreter = await loadInterpreter();
  const listener = { receive() {}, poll() {} };
  interpreter.reset();
  const { bytecode } = JSON.parse(interpreter.call('translate', `goal\n${code}`, listener));
  try {
    interpreter.call('start', `${bytecode}\n{"argument":{},"identity":{}}`, listener);
  } catch {
    // Two of these are cut short on purpose.
  }
  expect(isClean(interpreter.memory, image)).toBe(false);
  interpreter.reset();
  expect(isClean(interpreter.memory, image)).toBe(true);
});

const sized = (bytes) => [bytes.length, ...bytes];
const list = (items) => [items.length, ...items.flat()];
const section = (id, items) => [id, ...sized(list(items))];
const [first, second, third] = [0, 1, 2].map((index) => [0x20, index]);

/** A module with one memory, one table and, for each body, a function of three integers that is exported by its index. */
function assemble(bodies) {
  return Uint8Array.from([
    ...[0, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
    ...section(1, [[0x60, 3, 0x7f, 0x7f, 0x7f, 0]]),
    ...section(3, Array(bodies.length).fill(0)),
    ...section(4, [[0x6f, 0, 1]]),
    ...section(5, [[0, 1]]),
    ...section(7, [[1, 0x6d, 2, 0], ...bodies.map((_, index) => [1, 0x30 + index, 0, index])]),
    ...section(
      10,
      bodies.map((body) => sized([0, ...body.flat(), 0x0b])),
    ),
  ]);
}

test('no sequence of writes, even to the card table, outlives a reset', ({ onTestFinished }) => {
  const cardTable = 8 << CARD_SHIFT;
  const image = Buffer.alloc(5.5 * 65536, 'image').fill(0, cardTable, cardTable + CARD_TABLE_BYTES);
  const writes = [
    [first, second, [0x3a, 0, 0]], // i32.store8
    [first, second, [0xac, 0x37, 0, 5]], // i64.store, with an offset
    [first, second, [0xb7, 0x39, 0, 0]], // f64.store
    [first, second, third, [0xfc, 0x0b, 0]], // memory.fill
    [first, second, third, [0xfc, 0x0a, 0, 0]], // memory.copy
  ];
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(trackWrites(assemble(writes), cardTable)));
  const folder = mkdtempSync(join(tmpdir(), 'goalkeeper-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'image'), image);
  const memory = new GuestMemory(exports.m, new SavedMemory(join(folder, 'image')), cardTable);
  const hostWrite = (address, value, length) => memory.write(address, Buffer.alloc(length, value));
  const addresses = fc
    .tuple(fc.constantFrom(1024, 4096, cardTable, 5 << 16, image.length), fc.integer({ min: -16, max: 16 }))
    .map(([edge, distance]) => edge + distance);
  const steps = fc.tuple(
    fc.constantFrom(hostWrite, ...writes.map((_, index) => exports[index])),
    addresses,
    fc.constantFrom(0, 1, 255),
    fc.nat(3000),
  );

  fc.assert(
    fc.property(fc.array(steps, { maxLength: 4 }), (sequence) => {
      for (const [write, address, value, length] of sequence) write(address, value, length);
      memory.reset();
      return isClean(memory, image);
    }),
    { numRuns: 3000 },
  );
});

test.each([
  ['memory.grow', [0x40, 0]],
  ['memory.init', [0xfc, 0x08, 0, 0]],
  ['a vector store', [0xfd, 0x0b, 0, 0]],
  ['an atomic store', [0xfe, 0x17, 2, 0]],
])('a module that uses %s is refused', (_name, instruction) => {
  expect(() => trackWrites(assemble([[instruction]]), 0)).toThrow('cannot be tracked');
});

test.each([
  ['table.set', [first, [0xd0, 0x6f, 0x26, 0]]],
  ['table.grow', [[0xd0, 0x6f], first, [0xfc, 0x0f, 0, 0x1a]]],
])('%s, which no reset could undo, traps', (_name, body) => {
  const call = (bytes) => new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports[0](0, 0, 0);
  expect(() => call(assemble([body]))).not.toThrow();
  expect(() => call(trackWrites(assemble([body]), 0))).toThrow('unreachable');
});
