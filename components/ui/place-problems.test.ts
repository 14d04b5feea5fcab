import { expect, test } from 'vitest';
import { placeProblems } from './place-problems';

test.each([
  ['name: is required; hosts[1]: is not a host', { NAME: 'is required', HOSTS: 'is not a host' }, ''],
  ['name: is short; name: is not ASCII', { NAME: 'is short' }, ''],
  ['name: is taken; choose another', { NAME: 'is taken; choose another' }, ''],
  [
    'agent: is gone; name: is required; name.first: is odd',
    { NAME: 'is required' },
    'agent: is gone; name.first: is odd',
  ],
  ['The server cannot be reached.', {}, 'The server cannot be reached.'],
])('places %s', (message, fields, rest) => {
  const idOf = (name) => (['name', 'hosts'].includes(name) ? name.toUpperCase() : undefined);
  expect(placeProblems(message, idOf)).toEqual({ fields: new Map(Object.entries(fields)), rest });
});
