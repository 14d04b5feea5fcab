import { runCode } from '@/lib/checks/run-code';
import type { AgentContext } from '@/lib/common/context';
import { detectLanguage } from '@/lib/sandbox/detect-language';
import type { Host, RunResult } from '@/lib/sandbox/sandbox';
import type { ToolScope } from '@/lib/tools/built-in-tool';
import { createHost } from '@/lib/tools/create-host';
import type { CodeAction } from './action';
import type { EventPayload } from './agent-event';

/** No tool causes an event. Kept from the API as well, an action cannot trigger another. */
function withoutOwnApi(host: Host, origin: string): Host {
  return async (call, signal) => {
    if (call.kind === 'fetch' && URL.parse(call.url)?.origin === origin) {
      throw new Error('An action cannot call the server that runs it, since actions could then trigger each other.');
    }
    return host(call, signal);
  };
}

export function runActionCode(
  context: AgentContext,
  { code, language = detectLanguage(code) }: CodeAction,
  payload: EventPayload,
  scope: Pick<ToolScope, 'subscriberId' | 'sampleMemory'>,
): Promise<RunResult> {
  return runCode(
    context,
    { language, code, parameter: 'event', argument: payload },
    {
      ...(payload.test ? { use: 'test' } : { use: 'action', priority: 'background' }),
      host: withoutOwnApi(createHost(context, { ...scope, canWrite: true }), context.settings.url),
      subscriberId: payload.data.subscriber_id ?? undefined,
      conversationId: payload.data.conversation_id ?? undefined,
    },
  );
}
