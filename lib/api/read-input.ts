import type { Context as RequestContext } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { Refusal } from '@/lib/common/errors';
import type { JsonObject } from '@/lib/common/json';
import { parseJsonObject } from '@/lib/common/parse-json-object';
import type { HttpBinding } from './operation';

export const MAX_BODY_BYTES = 5 * 1024 * 1024;

function refuseLargeBody(): never {
  throw new Refusal('too_large', 'The request body is over the limit of 5 MB.');
}

const limitStreamedBody = bodyLimit({ maxSize: MAX_BODY_BYTES, onError: refuseLargeBody });

export async function readJsonBody(http: RequestContext): Promise<JsonObject> {
  // The middleware builds a whole web Request, which a declared length makes needless.
  const length = http.req.header('content-length');
  if (length === undefined) await limitStreamedBody(http, async () => {});
  else if (Number(length) > MAX_BODY_BYTES) refuseLargeBody();

  const text = await http.req.text();
  return text === '' ? {} : parseJsonObject(text, 'The request body');
}

/** Gathers an operation's input from the parts of a REST request. The path has the last word. */
export async function readInput(http: RequestContext, binding: HttpBinding): Promise<Record<string, unknown>> {
  const input: Record<string, unknown> = { ...http.req.query() };
  if (binding.upload) input.file = http.req.raw.body ?? new Blob([]).stream();
  for (const [field, header] of Object.entries(binding.headers ?? {})) input[field] ??= http.req.header(header);
  const body = binding.upload || binding.method === 'GET' ? {} : await readJsonBody(http);
  return { ...input, ...body, ...http.req.param() };
}
