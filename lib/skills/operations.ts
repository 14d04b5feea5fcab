import { and, eq } from 'drizzle-orm';
import { z } from 'zod';
import { defineAgentOperation } from '@/lib/api/operation';
import { nothingSchema } from '@/lib/common/schemas';
import { announce } from '@/lib/live/announce';
import { COMMAND_NAMES } from './read-slash-call';

const nameSchema = z
  .string()
  .regex(/^[a-z0-9][a-z0-9_-]{0,63}$/, 'must be up to 64 lower-case letters, digits, "-" or "_"')
  .refine((name) => !COMMAND_NAMES.includes(name), 'is taken by a command');

const skillSchema = z.object({
  name: nameSchema,
  description: z.string().trim().max(200).default(''),
  prompt: z.string().trim().min(1, 'must not be empty').max(50_000),
});

export const skillOperations = [
  defineAgentOperation({
    name: 'list_skills',
    summary: "List the agent's skills: saved prompts that a session or a loop runs as /name.",
    access: 'owner',
    http: { method: 'GET', path: '/skills' },
    input: {},
    output: z.object({ items: z.array(skillSchema) }),
    async run({ store: { db, tables }, agent }) {
      const { agentId, name, description, prompt } = tables.skills;
      const query = db.select({ name, description, prompt }).from(tables.skills);
      return { items: await query.where(eq(agentId, agent.id)).orderBy(name) };
    },
  }),
  defineAgentOperation({
    name: 'put_skill',
    summary: 'Create or replace a skill. Loops use the new prompt from their next run.',
    access: 'owner',
    http: { method: 'PUT', path: '/skills/:name' },
    input: skillSchema.shape,
    output: skillSchema,
    async run({ store: { db, tables, commit }, agent }, skill) {
      const { skills } = tables;
      const insert = db.insert(skills).values({ ...skill, agentId: agent.id });
      await commit([
        insert.onConflictDoUpdate({ target: [skills.agentId, skills.name], set: skill }),
        announce(agent.id, 'skills'),
      ]);
      return skill;
    },
  }),
  defineAgentOperation({
    name: 'delete_skill',
    summary: 'Delete a skill.',
    access: 'owner',
    http: { method: 'DELETE', path: '/skills/:name' },
    input: { name: nameSchema },
    output: nothingSchema,
    async run({ store: { db, tables, commit }, agent }, { name }) {
      const { skills } = tables;
      await commit([
        db.delete(skills).where(and(eq(skills.agentId, agent.id), eq(skills.name, name))),
        announce(agent.id, 'skills'),
      ]);
      return {};
    },
  }),
] as const;
