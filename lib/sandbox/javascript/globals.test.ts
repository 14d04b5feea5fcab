import { createHash, createHmac } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createGate, useSandbox } from '../test/use-sandbox';

const { run, outcomeOf } = useSandbox();
const js = (code, extras = {}) => outcomeOf('javascript', code, extras);
const unsupported = (description) => ({ $unsupported: description });
const HEX = 'const hex = (bytes) => new Uint8Array(bytes).toHex(), utf8 = (text) => new TextEncoder().encode(text);';

describe('returned values', () => {
  test.each([
    ['undefined', null],
    [`{ a: 0, b: false, c: '', d: null, e: undefined }`, { a: 0, b: false, c: '', d: null }],
    ['[NaN, -Infinity]', [unsupported('NaN'), unsupported('-Infinity')]],
    ['[12n, 9007199254740993n, 2 ** 60]', [12, '9007199254740993', '1152921504606846976']],
    [`[new Date(0), new Date('never')]`, ['1970-01-01T00:00:00.000Z', unsupported('Invalid Date')]],
    [
      '[() => 1, Symbol(), new Map(), Promise.resolve(), /a/]',
      ['function', 'symbol', 'Map', 'Promise', 'RegExp'].map(unsupported),
    ],
    ['((a) => (a.self = a))({})', { self: unsupported('circular reference') }],
    [`new URL('https://shop.example')`, 'https://shop.example/'],
  ])('%s', async (expression, returned) => {
    expect(await js(`return ${expression}`)).toEqual({ returned });
  });

  test('plain data goes in and comes back unchanged', () => {
    const leaf = fc.oneof(fc.string({ unit: 'binary' }), fc.integer(), fc.boolean(), fc.constant(null));
    const data = fc.dictionary(fc.oneof(fc.string(), fc.constant('__proto__')), fc.oneof(leaf, fc.array(leaf)));
    return fc.assert(
      fc.asyncProperty(data, async (argument) => {
        expect(JSON.stringify(await js('return goal', { argument }))).toBe(JSON.stringify({ returned: argument }));
      }),
    );
  });
});

test.each([
  [`return new URL('https://shop.example/?ref=A7').searchParams.get('ref')`, 'A7'],
  [`return String(new URLSearchParams({ a: 'x y' }))`, 'a=x+y'],
  [
    `return ['1970-01-01 00:01Z', '1970-01-01t00:01:00.0z'].flatMap((at) => [+new Date(at), Date.parse(at)])`,
    Array(4).fill(60_000),
  ],
  [
    'class Day extends Date {}\nreturn [new Day(5).getTime(), new Day() instanceof Day, new Date().constructor === Date]',
    [5, true, true],
  ],
  [`return (await fetch('https://a.example')).statusText`, 'OK'],
  [`return new Headers({ Accept: 'a' }).get('accept')`, 'a'],
  ['return new TextDecoder().decode(new TextEncoder().encode(goal.candidate_value))', 'é 東京 🙂'],
  [`return [btoa('hi'), atob('aGk=')]`, ['aGk=', 'hi']],
  ['return structuredClone(new Map([[1, [2]]])).get(1)', [2]],
  [`return new Date('2026-07-22 10:00').toISOString()`, '2026-07-22T10:00:00.000Z'],
  [
    `${HEX} return hex(await crypto.subtle.digest('SHA-256', utf8('a')))`,
    createHash('sha256').update('a').digest('hex'),
  ],
  [
    `${HEX} const key = await crypto.subtle.importKey('raw', utf8('k'), { name: 'HMAC', hash: 'SHA-256' }, false, ['sign']);
    return hex(await crypto.subtle.sign('HMAC', key, utf8('a')))`,
    createHmac('sha256', 'k').update('a').digest('hex'),
  ],
  [
    `const seen = [];
    clearTimeout(setTimeout(() => seen.push('cleared')));
    setTimeout((word) => seen.push(word), 0, 'timer');
    queueMicrotask(() => seen.push('microtask'));
    setTimeout(() => seen.push('far off'), 2 ** 40);
    await new Promise((done) => setInterval(() => seen.push('tick') === 4 && done(), 5));
    return seen;`,
    ['microtask', 'timer', 'tick', 'tick'],
  ],
  [
    `return [typeof process, typeof require, typeof bridge, ctx.audit.constructor('return typeof process')() instanceof Promise]`,
    ['undefined', 'undefined', 'undefined', true],
  ],
  [`return ctx.tools.a.constructor('return typeof process')()`, 'undefined'],
])('%s', async (code, returned) => {
  expect(await js(code)).toEqual({ returned });
});

test.each([
  ['Buffer.from("a")', 'Buffer'],
  ['console.time()', 'console.time'],
  ['Intl.Segmenter', 'Intl.Segmenter'],
  ['new TextDecoder("latin1")', 'latin1'],
  ['await import("node:fs")', 'node:fs'],
  ['(await fetch("https://a.example")).body', 'Response.body'],
  ['await fetch("https://a.example", { redirect: "manual" })', 'redirect'],
  ['await fetch("https://a.example", { method: "POST", body: { a: 1 } })', 'JSON.stringify'],
])('%s fails by name', async (code, name) => {
  expect(await js(code)).toMatchObject({ error: { kind: 'exception', message: expect.stringContaining(name) } });
});

test('the console writes a string for each line', async () => {
  const { logs } = await run(
    'javascript',
    `console.log('seen', 1, { a: [1n, 'b'], when: new Date(0) }, new Set([1]), undefined);
    console.error('two\\nlines', new RangeError('far'));
    console.info('%s has %d', 'cart', 2, '%s');
    console.log();`,
  );
  expect(logs).toEqual([
    'seen 1 { a: [1n, "b"], when: 1970-01-01T00:00:00.000Z } Set [1] undefined',
    'two',
    'lines RangeError: far',
    'cart has 2 %s',
    '',
  ]);
});

describe('fetch', () => {
  test('sends the request to the host and reads its reply', async () => {
    const code = `const reply = await fetch(new URL('https://pay.example/a'), {
      method: 'post', headers: { Authorization: 'Bearer {{secrets.PAY}}' }, body: new URLSearchParams({ a: 1 }) });
    return [reply.ok, reply.status, reply.headers.get('X-Seen'), await reply.json()];`;
    const headers = {
      authorization: 'Bearer {{secrets.PAY}}',
      'content-type': 'application/x-www-form-urlencoded;charset=UTF-8',
    };
    const call = { kind: 'fetch', url: 'https://pay.example/a', method: 'POST', headers, body: 'a=1' };
    expect(await js(code)).toEqual({ returned: [true, 200, 'yes', call] });
  });

  test("a refusal is thrown at the owner's line", async () => {
    const host = () => Promise.reject(new Error('refused'));
    expect(await js(`\nawait fetch('https://a.example')`, { host })).toEqual({
      error: { kind: 'exception', message: 'TypeError: refused', line: 2 },
    });
  });

  test.each([
    ['AbortSignal.timeout(5)', 'TimeoutError'],
    ['AbortSignal.abort()', 'AbortError'],
    ['AbortSignal.any([new AbortController().signal, AbortSignal.timeout(5)])', 'TimeoutError'],
    [
      '((controller) => (setTimeout(() => controller.abort()), controller.signal))(new AbortController())',
      'AbortError',
    ],
  ])('gives up on %s', async (signal, returned) => {
    const code = `return fetch('https://slow.example', { signal: ${signal} }).catch((error) => error.name)`;
    expect(await js(code, { host: createGate().host })).toEqual({ returned });
  });
});
