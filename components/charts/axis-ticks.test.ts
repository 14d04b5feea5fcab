import fc from 'fast-check';
import { expect, test } from 'vitest';
import { axisTicks } from './axis-ticks';

test.each([
  [0, 1, [0, 1]],
  [2, 1, [0, 1, 2]],
  [7, 1, [0, 2, 4, 6, 8]],
  [1200, 1, [0, 500, 1000, 1500]],
  [0.29, 1e-4, [0, 0.1, 0.2, 0.3]],
])('up to %d, in steps of at least %d: %j', (highest, smallestStep, ticks) => {
  expect(axisTicks(highest, smallestStep)).toEqual(ticks);
});

test('the axis holds the highest bar in at most four steps, and its last step is needed', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1 }), (highest) => {
      const ticks = axisTicks(highest, 1);
      expect(ticks.length).toBeLessThanOrEqual(5);
      expect(ticks.every(Number.isInteger)).toBe(true);
      expect(ticks.at(-1)).toBeGreaterThanOrEqual(highest);
      expect(ticks.at(-2)).toBeLessThan(highest);
    }),
  );
});
