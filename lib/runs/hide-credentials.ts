import { isJsonObject, type Json } from '@/lib/common/json';
import type { RecordedCall } from '@/lib/sandbox/sandbox';
import { REDACTED } from '@/lib/secrets/create-redactor';
import { mentionsSecret } from '@/lib/secrets/fill-secrets';

const CREDENTIAL_HEADER = /authorization|cookie|password|secret|token|(api|access|subscription)[-_]?key/i;

function hideInHeaders(headers: Record<string, Json>): Record<string, string> {
  return Object.fromEntries(
    Object.entries(headers).map(([name, value]) => {
      const text = String(value);
      return [name, CREDENTIAL_HEADER.test(name) && !mentionsSecret(text) ? REDACTED : text];
    }),
  );
}

/** Stored secrets never reach a run. This hides the other kind: a key typed into the code, or a cookie sent back. */
export function hideCredentials(recorded: RecordedCall): RecordedCall {
  const { call, reply } = recorded;
  if (call.kind !== 'fetch') return recorded;
  return {
    ...recorded,
    call: { ...call, headers: hideInHeaders(call.headers) },
    reply:
      isJsonObject(reply) && isJsonObject(reply.headers) ? { ...reply, headers: hideInHeaders(reply.headers) } : reply,
  };
}
