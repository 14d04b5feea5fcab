import type { AgentContext } from '@/lib/common/context';
import type { Host } from '@/lib/sandbox/sandbox';
import { answerFetch } from './answer-fetch';
import type { ToolScope } from './built-in-tool';
import { callBuiltInTool } from './call-built-in-tool';

/** Answers the calls of an owner's code. It reads nothing until one is made. */
export function createHost(context: AgentContext, scope: ToolScope): Host {
  return async (call, signal) => {
    if (call.kind === 'tool') return callBuiltInTool(context, call, scope, signal);
    if (call.kind === 'fetch') return answerFetch(context, call, signal);
    // An audit note is taken from the run's recorded calls, and stored with its outcome.
    return null;
  };
}
