import fc from 'fast-check';
import { expect, test } from 'vitest';
import { returnAddress } from './return-address';

const ORIGIN = 'http://localhost:3000';
const afterSignIn = (next) => returnAddress(`${ORIGIN}/sign-in?${new URLSearchParams({ next })}`);

test('signing in leads back to the page that was asked for', () => {
  expect(afterSignIn('/agents/clinic/subscribers?status=unmet')).toBe('/agents/clinic/subscribers?status=unmet');
  expect(returnAddress(`${ORIGIN}/sign-in`)).toBe('/');
});

test('signing in never leads to another site', () => {
  const pieces = fc.constantFrom('/', '\\', '..', '\t', '/agents/', 'example.com', 'https:', 'javascript:', '@');
  fc.assert(
    fc.property(fc.array(pieces), (next) => {
      expect(new URL(afterSignIn(next.join('')), ORIGIN).origin).toBe(ORIGIN);
    }),
  );
});
