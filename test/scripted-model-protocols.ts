// @ts-nocheck: wire formats are untyped JSON, and the benchmark's type check reaches this file.
// The two wire formats, as their providers document them. An answer is `{ text, calls, thinking, finish, usage }`.

const pieces = (text = '') => text.match(/\s*\S{1,12}|\s+/g) ?? [];
const textOf = (content) =>
  typeof content === 'string' ? content : (content ?? []).map((part) => part.text ?? '').join('');

function findUnpaired(messages) {
  let waiting = [];
  for (const { role, calls, callId } of messages) {
    if (role === 'tool' && !waiting.includes(callId)) return `the result of ${callId} follows no such call`;
    if (role !== 'tool' && waiting.length > 0) break;
    waiting = role === 'tool' ? waiting.filter((id) => id !== callId) : (calls ?? []).map(({ id }) => id);
  }
  return waiting.length > 0 ? `the call ${waiting[0]} has no result` : undefined;
}

const openAiCall = ({ id, name, input }) => ({ id, type: 'function', function: { name, arguments: input } });
const openAiFinish = ({ finish, calls }) => finish ?? (calls.length > 0 ? 'tool_calls' : 'stop');
const openAiUsage = ({ usage }) =>
  usage && { prompt_tokens: usage.input, completion_tokens: usage.output, total_tokens: usage.input + usage.output };

export const openAi = {
  read(body) {
    const isInstruction = ({ role }) => role === 'system' || role === 'developer';
    return {
      system: body.messages
        .filter(isInstruction)
        .map(({ content }) => textOf(content))
        .join('\n'),
      tools: (body.tools ?? []).map((tool) => tool.function),
      messages: body.messages
        .filter((message) => !isInstruction(message))
        .map(({ role, content, tool_calls, tool_call_id }) => ({
          role,
          text: textOf(content),
          calls: tool_calls?.map(({ id, function: call }) => ({
            id,
            name: call.name,
            input: JSON.parse(call.arguments),
          })),
          callId: tool_call_id,
        })),
    };
  },
  findProblem: ({ body, messages }) => (body.tools?.length === 0 ? 'tools: empty array' : findUnpaired(messages)),
  error: ({ message, type = 'invalid_request_error', code = null }) => ({
    error: { message, type, param: null, code },
  }),
  whole: (answer, model) => ({
    id: 'chatcmpl-1',
    object: 'chat.completion',
    created: 1,
    model,
    choices: [
      {
        index: 0,
        message: {
          role: 'assistant',
          content: answer.text ?? null,
          ...(answer.calls.length > 0 && { tool_calls: answer.calls.map(openAiCall) }),
        },
        finish_reason: openAiFinish(answer),
      },
    ],
    usage: openAiUsage(answer),
  }),
  stream(answer, { model, stream_options }) {
    const chunk = (fields) => ({ id: 'chatcmpl-1', object: 'chat.completion.chunk', created: 1, model, ...fields });
    const delta = (change, finish_reason = null) => chunk({ choices: [{ index: 0, delta: change, finish_reason }] });
    const frame = (data) => `data: ${JSON.stringify(data)}\n\n`;
    const content = [
      delta({ role: 'assistant', content: '' }),
      ...pieces(answer.thinking).map((piece) => delta({ reasoning_content: piece })),
      ...pieces(answer.text).map((piece) => delta({ content: piece })),
      ...answer.calls.flatMap((call, index) => [
        delta({ tool_calls: [{ index, ...openAiCall({ ...call, input: '' }) }] }),
        ...pieces(call.input).map((piece) => delta({ tool_calls: [{ index, function: { arguments: piece } }] })),
      ]),
    ];
    const usage = stream_options?.include_usage && openAiUsage(answer);
    const ending = [delta({}, openAiFinish(answer)), ...(usage ? [chunk({ choices: [], usage })] : [])];
    return {
      content: content.map(frame),
      ending: answer.streamError ? [frame(this.error(answer.streamError))] : [...ending.map(frame), 'data: [DONE]\n\n'],
    };
  },
};

const anthropicStop = ({ finish, calls }) => {
  if (finish === 'length') return 'max_tokens';
  return calls.length > 0 ? 'tool_use' : 'end_turn';
};

function readAnthropicMessage({ role, content }) {
  const blocks = typeof content === 'string' ? [{ type: 'text', text: content }] : content;
  const ofType = (wanted) => blocks.filter(({ type }) => type === wanted);
  const results = ofType('tool_result').map((block) => ({
    role: 'tool',
    text: textOf(block.content),
    callId: block.tool_use_id,
  }));
  const calls = ofType('tool_use').map(({ id, name, input }) => ({ id, name, input }));
  const own = { role, text: textOf(blocks), calls: calls.length > 0 ? calls : undefined };
  return results.length === blocks.length ? results : [...results, own];
}

export const anthropic = {
  read: (body) => ({
    system: textOf(body.system),
    tools: (body.tools ?? []).map(({ name, description, input_schema }) => ({
      name,
      description,
      parameters: input_schema,
    })),
    messages: body.messages.flatMap(readAnthropicMessage),
  }),
  findProblem({ headers, body, messages }) {
    if (!headers['anthropic-version']) return 'anthropic-version: header is required';
    if (!body.max_tokens) return 'max_tokens: Field required';
    const isBlank = (block) => block.type === 'text' && !block.text.trim();
    if (body.messages.flatMap(({ content }) => content).some(isBlank)) return 'text content blocks must be non-empty';
    return findUnpaired(messages);
  },
  error: ({ message, type = 'invalid_request_error' }) => ({ type: 'error', error: { type, message } }),
  whole: (answer, model) => ({
    id: 'msg_1',
    type: 'message',
    role: 'assistant',
    model,
    content: [
      ...(answer.text ? [{ type: 'text', text: answer.text }] : []),
      ...answer.calls.map(({ id, name, input }) => ({ type: 'tool_use', id, name, input: JSON.parse(input) })),
    ],
    stop_reason: anthropicStop(answer),
    stop_sequence: null,
    usage: { input_tokens: answer.usage.input, output_tokens: answer.usage.output },
  }),
  stream(answer, { model }) {
    const frame = (data) => `event: ${data.type}\ndata: ${JSON.stringify(data)}\n\n`;
    const deltas = (type, field, text) => pieces(text).map((piece) => ({ type, [field]: piece }));
    const blocks = [
      answer.thinking && [
        { type: 'thinking', thinking: '' },
        [...deltas('thinking_delta', 'thinking', answer.thinking), { type: 'signature_delta', signature: 'signed' }],
      ],
      answer.text && [{ type: 'text', text: '' }, deltas('text_delta', 'text', answer.text)],
      ...answer.calls.map(({ id, name, input }) => [
        { type: 'tool_use', id, name, input: {} },
        deltas('input_json_delta', 'partial_json', input),
      ]),
    ].filter(Boolean);
    const empty = this.whole({ calls: [], usage: { ...answer.usage, output: 1 } }, model);
    const content = [
      { type: 'message_start', message: { ...empty, stop_reason: null } },
      { type: 'ping' },
      ...blocks.flatMap(([content_block, changes], index) => [
        { type: 'content_block_start', index, content_block },
        ...changes.map((delta) => ({ type: 'content_block_delta', index, delta })),
        { type: 'content_block_stop', index },
      ]),
    ];
    const stop = { stop_reason: anthropicStop(answer), stop_sequence: null };
    const ending = answer.streamError
      ? [this.error(answer.streamError)]
      : [
          { type: 'message_delta', delta: stop, usage: { output_tokens: answer.usage.output } },
          { type: 'message_stop' },
        ];
    return { content: content.map(frame), ending: ending.map(frame) };
  },
};
