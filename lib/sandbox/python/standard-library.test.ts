import { createHash, createHmac, pbkdf2Sync } from 'node:crypto';
import { expect, test, vi } from 'vitest';
import { createPythonEngine } from './create-python-engine';
import { runPython } from './test/run-python';

const engine = await createPythonEngine();
const run = (code, options?) => runPython(engine, code, options);

const MODULES = `abc argparse array ast asyncio base64 binascii bisect bz2 calendar cmath codecs collections colorsys
  concurrent.futures configparser contextlib contextvars copy csv dataclasses datetime decimal difflib email.message enum
  fnmatch fractions functools gettext graphlib gzip hashlib heapq hmac html.parser http.cookies importlib.metadata inspect io
  ipaddress itertools json locale logging lzma math mimetypes numbers operator os.path pathlib pickle platform pprint queue
  random re secrets shlex shutil sqlite3 statistics string struct tarfile tempfile textwrap threading time timeit tomllib
  traceback types typing unicodedata unittest.mock urllib.parse urllib.request uuid warnings weakref xml.dom.minidom
  xml.etree.ElementTree zipfile zlib zoneinfo`.split(/\s+/);

test('imports the standard library', async () => {
  expect(await run(`import ${MODULES.join(', ')}`)).toEqual({ returned: null, logs: [], requests: [] });
});

test.each([
  ['base64', 'base64.urlsafe_b64encode(b"\\xff\\xfe").decode()', '__4='],
  ['bz2', 'bz2.decompress(bz2.compress(b"a")).decode()', 'a'],
  ['calendar', 'calendar.monthrange(2028, 2)[1]', 29],
  ['collections', 'collections.Counter("abb").most_common(1)', [['b', 2]]],
  ['csv', 'next(csv.reader([\'a,"b,c"\']))', ['a', 'b,c']],
  ['dataclasses', 'dataclasses.asdict(dataclasses.make_dataclass("A", ["x"])(1))', { x: 1 }],
  ['datetime', 'datetime.datetime.strptime("22 July 2026", "%d %B %Y").strftime("%a %j")', 'Wed 203'],
  ['decimal', 'decimal.Decimal("0.1") * 3', '0.3'],
  ['difflib', 'difflib.get_close_matches("apel", ["apple", "pear"], 1)', ['apple']],
  ['email.utils', 'email.utils.parseaddr("A <a@example.com>")', ['A', 'a@example.com']],
  ['encodings', '["bücher".encode("idna").decode(), list("東".encode("shift_jis"))]', ['xn--bcher-kva', [147, 140]]],
  ['fractions', 'str(fractions.Fraction(2, 6))', '1/3'],
  ['gzip', 'gzip.decompress(gzip.compress(b"a")).decode()', 'a'],
  ['hashlib', 'hashlib.sha256(b"a").hexdigest()', createHash('sha256').update('a').digest('hex')],
  [
    'hashlib',
    'hashlib.pbkdf2_hmac("sha1", b"p", b"s", 3, 50).hex()',
    pbkdf2Sync('p', 's', 3, 50, 'sha1').toString('hex'),
  ],
  ['hmac', 'hmac.new(b"k", b"a", "sha512").hexdigest()', createHmac('sha512', 'k').update('a').digest('hex')],
  ['html', 'html.unescape("&eacute;")', 'é'],
  ['ipaddress', 'ipaddress.ip_address("10.0.0.1").is_private', true],
  ['json', 'json.loads(\'{"a": null}\')', { a: null }],
  ['mimetypes', 'mimetypes.guess_type("a.png")[0]', 'image/png'],
  ['pickle', 'pickle.loads(pickle.dumps({"a": 1}))', { a: 1 }],
  ['re', 're.findall(r"\\w+", "é 東京")', ['é', '東京']],
  ['secrets', 'len(secrets.token_hex(8))', 16],
  ['sqlite3', 'sqlite3.connect(":memory:").execute("select 1 + 1").fetchone()', [2]],
  ['statistics', 'statistics.median([1, 2, 4, 9])', 3],
  ['tomllib', 'tomllib.loads("a = 1")', { a: 1 }],
  ['unicodedata', 'unicodedata.name("é")', 'LATIN SMALL LETTER E WITH ACUTE'],
  ['urllib.parse', 'urllib.parse.parse_qs("a=%C3%A9")', { a: ['é'] }],
  ['uuid', '[make().version for make in (uuid.uuid1, uuid.uuid4, uuid.uuid7)]', [1, 4, 7]],
  ['xml.etree.ElementTree', 'xml.etree.ElementTree.fromstring("<a>b</a>").text', 'b'],
])('%s: %s', async (module, expression, returned) => {
  expect(await run(`import ${module}\nreturn ${expression}`)).toMatchObject({ returned });
});

test.each([
  ['Europe/Lisbon', '2026, 7, 1', '+0100 WEST', 3600],
  ['Europe/Lisbon', '2026, 1, 1', '+0000 WET', 0],
  ['US/Eastern', '2026, 11, 1, 1, 30', '-0400 EDT', 3600],
  ['US/Eastern', '2026, 11, 1, 1, 30, fold=1', '-0500 EST', 0],
  ['America/New_York', '2100, 7, 1', '-0400 EDT', 3600],
  ['Australia/Lord_Howe', '2026, 1, 1', '+1100 +11', 1800],
  ['Pacific/Apia', '2012, 1, 15', '+1400 +14', 3600],
  ['Asia/Kathmandu', '2026, 1, 1', '+0545 +0545', 0],
  ['UTC', '2026, 1, 1', '+0000 UTC', 0],
])('knows %s at %s', async (zone, moment, offset, daylightSeconds) => {
  const code = `
from datetime import datetime
from zoneinfo import ZoneInfo
moment = datetime(${moment}, tzinfo=ZoneInfo('${zone}'))
return [f'{moment:%z %Z}', moment.dst().total_seconds()]`;
  expect(await run(code)).toMatchObject({ returned: [offset, daylightSeconds] });
});

test("agrees with the host's Intl on the offset of every zone", async () => {
  const moment = new Date('2023-07-15T12:00:00Z');
  const offsetIn = (timeZone) =>
    moment.toLocaleString('en', { timeZone, timeZoneName: 'longOffset' }).split('GMT')[1] || '+00:00';
  const zones = Intl.supportedValuesOf('timeZone');
  const code = `
from datetime import datetime
from zoneinfo import ZoneInfo, available_timezones
assert available_timezones() >= set(goal.zones)
return [datetime.fromtimestamp(${moment.getTime() / 1000}, ZoneInfo(zone)).strftime('%:z') for zone in goal.zones]`;
  expect(await run(code, { argument: { zones } })).toMatchObject({ returned: zones.map(offsetIn) });
});

test('names a zone that does not exist', async () => {
  const { error } = await run('import zoneinfo\nzoneinfo.ZoneInfo("Mars/Olympus")');
  expect(error.message).toMatch(/ZoneInfoNotFoundError.*Mars\/Olympus/);
});

test("local time is UTC, whatever the host's is", async ({ onTestFinished }) => {
  vi.stubEnv('TZ', 'Asia/Tokyo');
  onTestFinished(() => void vi.unstubAllEnvs());
  const code = `
import time
from datetime import datetime
return [datetime.fromtimestamp(0).astimezone(), datetime(2026, 3, 1).timestamp(), time.strftime('%Z %z'),
        time.mktime((1969, 12, 32, 0, 0, 1, 0, 0, -1)), time.localtime(5_097_600)[:8], time.time()]`;
  const before = Date.now() / 1000;
  const { returned } = await run(code);
  expect(returned.pop()).toBeGreaterThanOrEqual(before - 0.001);
  expect(returned).toEqual(['1970-01-01T00:00:00+00:00', 1772323200, 'UTC +0000', 1, [1970, 3, 1, 0, 0, 0, 6, 60]]);
});

test('a locale fails by name, since it would change nothing', async () => {
  const setLocale = (name) => run(`import locale\nreturn locale.setlocale(locale.LC_ALL, '${name}')`);
  expect((await setLocale('de_DE.UTF-8')).error.message).toContain(`'de_DE.UTF-8' is not available`);
  expect((await setLocale('C')).returned).toBe('C');
});

test('a decimal comes back without an exponent', async () => {
  const code = `from decimal import Decimal\nreturn [Decimal('100.00').normalize(), Decimal('0.00000001'), Decimal('19.90')]`;
  expect((await run(code)).returned).toEqual(['100', '0.00000001', '19.90']);
});

test('an absent candidate is None by key too, and other keys are still errors', async () => {
  const read = (key) => run(`goal.pop('candidate_value', 0)\nreturn goal['${key}'] is None`);
  expect((await read('candidate_value')).returned).toBe(true);
  expect((await read('candidate')).error.message).toBe(`KeyError: 'candidate'`);
});
