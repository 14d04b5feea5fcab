// @ts-nocheck: wire formats are untyped JSON, and the benchmark's type check reaches this file.
export const pieces = (text = '') => text.match(/\s*\S{1,12}|\s+/g) ?? [];
export const textOf = (content) =>
  typeof content === 'string' ? content : (content ?? []).map((part) => part.text ?? '').join('');

export function findUnpaired(messages) {
  let waiting = [];
  for (const { role, calls, callId } of messages) {
    if (role === 'tool' && !waiting.includes(callId)) return `the result of ${callId} follows no such call`;
    if (role !== 'tool' && waiting.length > 0) break;
    waiting = role === 'tool' ? waiting.filter((id) => id !== callId) : (calls ?? []).map(({ id }) => id);
  }
  return waiting.length > 0 ? `the call ${waiting[0]} has no result` : undefined;
}

export const namedFrame = (data) => `event: ${data.type}\ndata: ${JSON.stringify(data)}\n\n`;

/** OpenAI refuses a pattern that looks ahead. llama.cpp refuses one with no anchors, and a high length limit. */
export function findRefusedSchema(tools) {
  return JSON.stringify(tools).match(/"pattern":"([^^]|[^"]*\(\?[=!<])|"maxLength":\d{4}/)?.[0];
}
