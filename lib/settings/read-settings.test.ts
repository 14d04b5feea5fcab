import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packagePath } from '@/lib/common/package-path';
import { readSettings, SETTING_NAMES } from './read-settings';

test('by default it listens on loopback only, and an empty variable is an unset one', () => {
  expect(readSettings({ PORT: '', GOALKEEPER_HOST: '' })).toMatchObject({
    url: 'http://127.0.0.1:3000',
    isBehindProxy: false,
  });
});

test.each([
  [{ PORT: 'eighty' }, 'PORT: must be a whole number'],
  [{ GOALKEEPER_URL: 'goals.example.com' }, 'GOALKEEPER_URL: must be an http or https address'],
  [{ GOALKEEPER_URL: 'https://example.com/goals' }, 'GOALKEEPER_URL: must have no path'],
  [{ GOALKEEPER_DATABASE_URL: 'mysql://db' }, 'GOALKEEPER_DATABASE_URL: must start with postgres://'],
  [{ GOALKEEPER_SECRET_KEY: 'short' }, 'GOALKEEPER_SECRET_KEY: must be at least 32 characters'],
  [{ GOALKEEPER_INIT_EMAIL: 'owner@example.com' }, 'Set both'],
])('%j is refused', (environment, message) => {
  expect(() => readSettings(environment)).toThrow(message);
});

test('the manual lists every setting', () => {
  const listed = readFileSync(packagePath('docs/settings.md'), 'utf8').match(/(?<=^\| `)[A-Z_]+/gm);
  expect(listed.sort()).toEqual(SETTING_NAMES.toSorted());
});
