import { addAgent } from '@/lib/agents/add-agent';
import { agentSummarySchema } from '@/lib/agents/agent';
import { agentIdsByName } from '@/lib/agents/find-agent';
import { defineOperation } from '@/lib/api/operation';
import type { AgentContext, Context } from '@/lib/common/context';
import { newId } from '@/lib/common/identifiers';
import { loadSpeaker, transcriptWrites } from '@/lib/conversations/append-messages';
import { writeMemory } from '@/lib/memory/write-memory';
import { passGate } from '@/lib/progress/pass-gate';
import { validatePurpose } from '@/lib/purpose/validate-purpose';
import { toolsWrites } from '@/lib/tools/tools-writes';
import { clinicPurpose } from './clinic-purpose';
import { clinicTools } from './clinic-tools';
import { clinicVisits, type Visit } from './clinic-visits';

async function freeName({ store }: Context): Promise<string> {
  for (let number = 1; ; number++) {
    const name = number === 1 ? 'dental-clinic' : `dental-clinic-${number}`;
    if (!(await agentIdsByName.read(store, name))) return name;
  }
}

async function playVisit(context: AgentContext, { subscriberId, dialogue, memory, claims }: Visit): Promise<void> {
  const who = { subscriberId, conversationId: newId() };
  const messages = dialogue.map(
    (content, index) => ({ role: index % 2 === 0 ? 'user' : 'assistant', content }) as const,
  );
  await context.store.commit(transcriptWrites(context, await loadSpeaker(context, who), messages));
  await writeMemory(context, subscriberId, memory, 'replace');
  for (const values of claims) await passGate(context, { ...who, values, isImport: true });
}

export const addSampleAgent = defineOperation({
  name: 'add_sample_agent',
  summary: 'Add a sample dental clinic, with subscribers whose progress comes from running its checks.',
  access: 'owner',
  http: { method: 'POST', path: '/sample-agent', status: 201 },
  input: {},
  output: agentSummarySchema,
  async run(context) {
    const agent = await addAgent(context, {
      name: await freeName(context),
      purpose: await validatePurpose(context, clinicPurpose),
      sample: true,
      otherWrites: (added) => toolsWrites({ ...context, agent: added }, clinicTools),
    });
    for (const visit of clinicVisits) await playVisit({ ...context, agent }, visit);
    return { id: agent.id, name: agent.name, sample: agent.sample };
  },
});
