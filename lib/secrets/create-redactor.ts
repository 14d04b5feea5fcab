export const REDACTED = '[redacted]';

export type Redactor = (text: string) => string;

const HTML_NAMES: Record<string, string> = { '"': 'quot', '&': 'amp', "'": 'apos', '<': 'lt', '>': 'gt' };
const OTHER_SPELLINGS: Record<string, string> = { ' ': '\\+|%2b', '+': '-', '/': '\\\\{1,3}/|%5c%2f|_' };

/** Matches a punctuation mark as itself, or as JSON, a URL, HTML or base64url would write it. */
function markPattern(mark: string): string {
  const code = mark.charCodeAt(0);
  const hex = code.toString(16);
  const entities = [`#x${hex}`, `#0?${code}`, HTML_NAMES[mark]].filter(Boolean).join('|');
  const spellings = [`%(?:25)?${hex}`, `\\\\{1,2}u00${hex}`, `&(?:${entities});`, OTHER_SPELLINGS[mark], `\\x${hex}`];
  return `(?:${spellings.filter(Boolean).join('|')})`;
}

function escapeForJson(text: string): string {
  return JSON.stringify(text).slice(1, -1);
}

/** Inside a longer text, a value can begin at any of three offsets. Digits that its neighbours share are left out. */
function base64Forms(value: string): string[] {
  return [0, 1, 2].map((offset) =>
    Buffer.from(' '.repeat(offset) + value)
      .toString('base64')
      .slice(Math.ceil((offset * 4) / 3), Math.floor(((offset + value.length) * 4) / 3)),
  );
}

function formsOf(value: string): string[] {
  const inJson = escapeForJson(value);
  return [value, inJson, escapeForJson(inJson), ...base64Forms(value), ...base64Forms(inJson)];
}

/** Hides the values, which are printable ASCII, in the ways that a service is likely to write them back. */
export function createRedactor(values: string[]): Redactor {
  // Longest first, or a value that begins another would leave the rest of that one showing.
  const forms = [...new Set(values.flatMap(formsOf))].sort((a, b) => b.length - a.length);
  const patterns = forms.map((form) => new RegExp(form.replace(/[^a-z\d]/gi, markPattern), 'gi'));
  return (text) => patterns.reduce((hidden, pattern) => hidden.replace(pattern, REDACTED), text);
}
