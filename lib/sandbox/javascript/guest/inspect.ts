const MAX_DEPTH = 5;
const MAX_ITEMS = 100;

/** A value as one line of text, for a person to read. */
export function inspect(value: unknown, ancestors: object[] = []): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'function') return `[Function ${value.name || '(anonymous)'}]`;
  if (typeof value !== 'object' || value === null) return String(value);
  if (value instanceof Date) return value.toJSON() ?? 'Invalid Date';
  if ([Error, RegExp, URL, URLSearchParams].some((type) => value instanceof type)) return String(value);
  if (ancestors.includes(value)) return '[Circular]';
  if (ancestors.length >= MAX_DEPTH) return '…';

  const show = (item: unknown): string => inspect(item, [...ancestors, value]);
  if (Array.isArray(value)) return `[${list(value, show)}]`;
  const name = value.constructor?.name ?? 'Object';
  const prefix = name === 'Object' ? '' : `${name} `;
  if (Symbol.iterator in value && !('next' in value)) return `${prefix}[${list(value as Iterable<unknown>, show)}]`;
  const fields = list(Object.entries(value), ([key, field]) => `${key}: ${show(field)}`);
  return fields ? `${prefix}{ ${fields} }` : `${prefix}{}`;
}

function list<Item>(items: Iterable<Item>, show: (item: Item) => string): string {
  const shown: string[] = [];
  for (const item of items) {
    if (shown.length === MAX_ITEMS) return `${shown.join(', ')}, …`;
    shown.push(show(item));
  }
  return shown.join(', ');
}
