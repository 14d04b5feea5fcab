/** RFC 3339 allows a space or `t` before the time, and `z` after it. */
const LOOSE_UTC_TIME = /^(\d{4}-\d\d-\d\d)[ t](\d\d:[\d:.]+) ?z$/i;

function toStrict(value: unknown): unknown {
  return typeof value === 'string' ? value.replace(LOOSE_UTC_TIME, '$1T$2Z') : value;
}

/** Browsers and Node read these times, and QuickJS would make an Invalid Date of some. */
export function installDateParsing(): void {
  const { parse } = Date;
  Date.parse = (text) => parse(toStrict(text) as string);
  globalThis.Date = new Proxy(Date, {
    construct: (target, values, subclass) => Reflect.construct(target, values.map(toStrict), subclass),
  });
  Date.prototype.constructor = Date;
}
