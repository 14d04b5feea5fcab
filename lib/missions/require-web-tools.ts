import type { AgentContext } from '@/lib/common/context';
import { Refusal } from '@/lib/common/errors';
import { listAgentTools } from '@/lib/tools/list-agent-tools';

/** Without them, a model would write its sources from memory. */
export async function requireWebTools(context: AgentContext): Promise<void> {
  const offered = (await listAgentTools(context, {})).map(({ name }) => name);
  const missing = ['web_search', 'web_fetch'].filter((name) => !offered.includes(name));
  if (missing.length === 0) return;
  throw new Refusal('conflict', `Research needs ${missing.join(' and ')}. Set that up on the Tools page first.`);
}
