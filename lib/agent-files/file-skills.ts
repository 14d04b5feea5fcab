import { eq } from 'drizzle-orm';
import type { Write } from '@/db/write';
import type { AgentContext } from '@/lib/common/context';
import { Refusal } from '@/lib/common/errors';
import { announce } from '@/lib/live/announce';
import type { Skill } from '@/lib/skills/skill';

export async function fileSkillsWrites(
  { store: { db, tables }, agent }: AgentContext,
  skills: Skill[],
): Promise<Write[]> {
  const names = new Set<string>();
  for (const [index, { name }] of skills.entries()) {
    if (names.has(name)) throw new Refusal('invalid_input', `[${index}].name: "${name}" is already a skill`);
    names.add(name);
  }
  return [
    db.delete(tables.skills).where(eq(tables.skills.agentId, agent.id)),
    ...skills.map((skill) => db.insert(tables.skills).values({ ...skill, agentId: agent.id })),
    announce(agent.id, 'skills'),
  ];
}
