import { eq } from 'drizzle-orm';
import { z } from 'zod';
import type { Write } from '@/db/write';
import type { AgentContext } from '@/lib/common/context';
import { refuseRepeats } from '@/lib/common/refuse-repeats';
import { announce } from '@/lib/live/announce';
import { type Skill, skillSchema } from './skill';

export const fileSkillsSchema = z.array(skillSchema).superRefine(refuseRepeats('name'));

export async function fileSkillsWrites(
  { store: { db, tables }, agent }: AgentContext,
  skills: Skill[],
): Promise<Write[]> {
  return [
    db.delete(tables.skills).where(eq(tables.skills.agentId, agent.id)),
    ...skills.map((skill) => db.insert(tables.skills).values({ ...skill, agentId: agent.id })),
    announce(agent.id, 'skills'),
  ];
}
