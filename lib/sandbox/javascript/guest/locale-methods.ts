import { askIntl, type Locales } from './intl';

type Options = Record<string, unknown> | undefined;

const DATE_FIELDS = ['weekday', 'year', 'month', 'day'];
const TIME_FIELDS = ['dayPeriod', 'hour', 'minute', 'second', 'fractionalSecondDigits'];
const DATE_DEFAULTS = { year: 'numeric', month: 'numeric', day: 'numeric' };
const TIME_DEFAULTS = { hour: 'numeric', minute: 'numeric', second: 'numeric' };

/** `defaults` apply when the options ask for none of `fields`, and for no style. */
function dateMethod(fields: string[], defaults: object, refusedStyle?: string) {
  return function (this: Date, locales?: Locales, options?: Options): unknown {
    const time = this.getTime();
    if (Number.isNaN(time)) return 'Invalid Date';
    if (refusedStyle && options?.[refusedStyle] !== undefined) throw new TypeError(`Invalid option: ${refusedStyle}`);
    const isChosen = [...fields, 'dateStyle', 'timeStyle'].some((field) => options?.[field] !== undefined);
    return askIntl('DateTimeFormat', locales, isChosen ? options : { ...options, ...defaults }, 'format', [time]);
  };
}

function formatNumber(this: number | bigint, locales?: Locales, options?: Options): unknown {
  return askIntl('NumberFormat', locales, options, 'format', [this.valueOf()]);
}

function formatItems(this: ArrayLike<unknown>, locales?: Locales, options?: Options): string {
  type Item = { toLocaleString(locales: Locales, options: Options): string } | undefined;
  return Array.from(this, (item) => (item as Item)?.toLocaleString(locales, options) ?? '').join(',');
}

function caseMethod(method: string) {
  return function (this: string, locales?: Locales): unknown {
    return askIntl('Collator', locales, {}, method, [String(this)]);
  };
}

function localeCompare(this: string, other: unknown, locales?: Locales, options?: Options): unknown {
  return askIntl('Collator', locales, options, 'compare', [String(this), String(other)]);
}

/** QuickJS has all of these, but ignores their locales and options. */
export function installLocaleMethods(): void {
  Object.assign(Date.prototype, {
    toLocaleString: dateMethod([...DATE_FIELDS, ...TIME_FIELDS], { ...DATE_DEFAULTS, ...TIME_DEFAULTS }),
    toLocaleDateString: dateMethod(DATE_FIELDS, DATE_DEFAULTS, 'timeStyle'),
    toLocaleTimeString: dateMethod(TIME_FIELDS, TIME_DEFAULTS, 'dateStyle'),
  });
  Object.assign(String.prototype, {
    localeCompare,
    toLocaleLowerCase: caseMethod('toLocaleLowerCase'),
    toLocaleUpperCase: caseMethod('toLocaleUpperCase'),
  });
  for (const prototype of [Number.prototype, BigInt.prototype]) defineToLocaleString(prototype, formatNumber);
  for (const prototype of [Array.prototype, Object.getPrototypeOf(Uint8Array.prototype)]) {
    defineToLocaleString(prototype, formatItems);
  }
}

function defineToLocaleString(prototype: object, value: unknown): void {
  Object.defineProperty(prototype, 'toLocaleString', { value, writable: true, configurable: true });
}
