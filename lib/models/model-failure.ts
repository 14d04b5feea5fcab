import { APICallError } from '@ai-sdk/provider';
import { RetryError } from 'ai';
import { Refusal } from '@/lib/common/errors';
import { isJsonObject } from '@/lib/common/json';
import { quote, truncate } from '@/lib/common/text';
import type { Connection } from './connection';

export type FailureKind =
  | 'unreachable'
  | 'timeout'
  | 'key'
  | 'not_found'
  | 'rate_limit'
  | 'too_long'
  | 'provider'
  | 'out_of_tokens'
  | 'no_reply'
  | 'unreadable';

/** A model call that gave no usable answer. The message names the cause and the likely mend, for an owner. */
export class ModelFailure extends Refusal {
  constructor(
    readonly kind: FailureKind,
    message: string,
  ) {
    super(kind === 'rate_limit' ? 'rate_limited' : 'unavailable', message);
  }
}

const TOO_LONG = /context[ _](length|size|window)|prompt is too long|request_too_large/i;

const NO_CREDIT = /insufficient_quota|credit.balance|spend_limit/;

/** It can come as a 429, but waiting does not mend it. */
export function isOutOfCredit(error: unknown): boolean {
  return APICallError.isInstance(error) && (error.statusCode === 402 || NO_CREDIT.test(error.responseBody ?? ''));
}

function addressAdvice({ baseUrl }: Connection): string {
  const root = baseUrl.replace(/\/(chat\/completions|messages|responses)\/?$/, '').replace(/\/$/, '');
  const likely = /\/v\d/.test(new URL(root).pathname) ? root : `${root}/v1`;
  return likely === baseUrl.replace(/\/$/, '')
    ? "Check the base URL, the provider and the model's name."
    : `The base URL is probably ${likely}.`;
}

function explainReply(error: APICallError, connection: Connection, said: string): [FailureKind, string] {
  const { url, statusCode: status, responseBody = '' } = error;
  if (status === undefined) {
    return ['unreachable', `Could not reach ${url}. Check that the server is running at that address.${said}`];
  }
  const answered = `${url} answered ${status}`;
  if (status === 401 || status === 403) {
    return ['key', `${answered}: ${connection.apiKey ? 'the API key was refused' : 'it needs an API key'}.${said}`];
  }
  if (isOutOfCredit(error)) {
    return ['key', `${answered}: the account has no credit left.${said}`];
  }
  if (status === 429) return ['rate_limit', `${answered}: its rate limit was reached. Try again shortly.${said}`];
  if (status === 413 || (status === 400 && TOO_LONG.test(responseBody))) {
    return ['too_long', `${answered}: the request is too long for the model.${said}`];
  }
  if (status === 404 && /\bmodel/i.test(responseBody)) {
    return ['not_found', `${answered}: it has no model named ${quote(connection.model)}.${said}`];
  }
  if (status < 300) return ['provider', `${answered}, but not with a whole reply. ${addressAdvice(connection)}`];
  if (status < 400) return ['not_found', `${answered}, a redirect, which is not followed. Enter the final address.`];
  if (status === 404 || status === 405) return ['not_found', `${answered}. ${addressAdvice(connection)}`];
  return ['provider', `${answered}.${said}`];
}

export function toModelFailure(thrown: unknown, connection: Connection): ModelFailure {
  if (thrown instanceof ModelFailure) return thrown;
  const error = RetryError.isInstance(thrown) ? thrown.lastError : thrown;
  // An error inside a stream is the provider's own object. Some servers repeat the key that they refuse.
  const inner = isJsonObject(error) && isJsonObject(error.error) ? error.error : error;
  const detail = String(isJsonObject(inner) ? inner.message : inner);
  const safe = truncate(connection.apiKey ? detail.replaceAll(connection.apiKey, '[key]') : detail, 300);
  const said = safe && ` (${safe})`;
  return APICallError.isInstance(error)
    ? new ModelFailure(...explainReply(error, connection, said))
    : new ModelFailure('provider', `The model at ${connection.baseUrl} did not finish its reply.${said}`);
}
