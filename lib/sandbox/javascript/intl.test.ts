import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { useSandbox } from '../test/use-sandbox';

// The host is far from UTC, so that a leak of its zone would show.
process.env.TZ = 'Asia/Tokyo';
const { outcomeOf } = useSandbox();

const SETUP = `const date = new Date('2026-07-22T23:30:00Z');`;
const EXPRESSIONS = [
  `date.toLocaleTimeString('en-GB', { timeZone: 'Asia/Tokyo', hour: '2-digit', minute: '2-digit' })`,
  '[date.toLocaleString(), date.toLocaleDateString(), date.toLocaleTimeString()]',
  `date.toLocaleDateString('de-DE', { weekday: 'long' })`,
  `date.toLocaleDateString('pt-PT', { hour: 'numeric' })`,
  `date.toLocaleTimeString('fr', { month: 'long' })`,
  `date.toLocaleString('ja', { dateStyle: 'full', timeZone: 'America/New_York' })`,
  `date.toLocaleString('en-US', { timeZoneName: 'short', timeZone: undefined })`,
  `date.toLocaleDateString('en', { timeStyle: 'short' })`,
  `date.toLocaleString('en', { timeZone: 'Mars/Olympus' })`,
  'new Date(NaN).toLocaleString()',
  `[date.getHours(), date.getTimezoneOffset(), new Date(2026, 6, 22).toISOString(), Date.parse('2026-07-22 10:00')]`,
  'Intl.DateTimeFormat().resolvedOptions().timeZone',
  `new Intl.DateTimeFormat(['xx', 'en-GB'], { timeStyle: 'short' }).formatToParts(date)`,
  `new Intl.DateTimeFormat('en').formatRange(0, date)`,
  'new Intl.DateTimeFormat().format(NaN)',
  `new Intl.DateTimeFormat('not a locale')`,
  `[1234.5, -0, NaN, Infinity, '0.1', 2n ** 70n].map(new Intl.NumberFormat('de-DE').format)`,
  `(1234.5).toLocaleString('en-IN', { style: 'currency', currency: 'INR' })`,
  `[[1234.5, null, date].toLocaleString('de'), (10n ** 20n).toLocaleString(), new Int32Array([1000]).toLocaleString()]`,
  `['a'.localeCompare('B'), 'ä'.localeCompare('z', 'sv'), 'a10'.localeCompare('a9', undefined, { numeric: true })]`,
  `['b', 'Á', 'a'].sort(new Intl.Collator('en').compare)`,
  `['I'.toLocaleLowerCase('tr'), 'i'.toLocaleUpperCase()]`,
  `new Intl.ListFormat('en').format(new Set(['a', 'b', 'c']))`,
  `new Intl.RelativeTimeFormat('es', { numeric: 'auto' }).format(-1, 'day')`,
  `new Intl.PluralRules('en', { type: 'ordinal' }).select(2)`,
  `new Intl.DisplayNames('en', { type: 'region' }).of('PT')`,
  `Intl.NumberFormat.supportedLocalesOf(['de', 'xx'])`,
];

const attempt = (expression) => `(() => { try { return ${expression}; } catch (error) { return error.name; } })()`;
const script = `${SETUP} JSON.stringify([${EXPRESSIONS.map(attempt)}])`;
const env = { TZ: 'UTC', LC_ALL: 'en_US.UTF-8' };
const nodeAnswers = JSON.parse(execFileSync(process.execPath, ['--print', script], { env, encoding: 'utf8' }));

test.each(EXPRESSIONS.map((expression, index) => [expression, nodeAnswers[index]]))(
  '%s is what Node gives in UTC',
  async (expression, returned) => {
    expect(await outcomeOf('javascript', `${SETUP} return ${attempt(expression)}`)).toEqual({ returned });
  },
);

test('a run cannot fill the host with formatters', async () => {
  const code = `for (let i = 0; ; i++) new Intl.NumberFormat('en', { unused: i })`;
  expect(await outcomeOf('javascript', code)).toMatchObject({ error: { message: expect.stringMatching(/Too many/) } });
  expect(await outcomeOf('javascript', 'return (1000).toLocaleString()')).toEqual({ returned: '1,000' });
});
