import { eq } from 'drizzle-orm';
import { z } from 'zod';
import type { Row } from '@/db/tables';
import { agentsById } from '@/lib/agents/find-agent';
import type { AgentContext, Context } from '@/lib/common/context';
import { Refusal } from '@/lib/common/errors';
import { quote } from '@/lib/common/text';
import type { Confinement } from '@/lib/workspaces/command-policy';
import { locateWorkspace } from '@/lib/workspaces/workspace';

export type Session = Row<'sessions'>;

export interface SessionContext extends AgentContext {
  /** As it was when it was read. */
  session: Session;
}

export const sessionInput = { id: z.string().describe("The session's id.") };

export async function findSession(context: Context, id: string): Promise<SessionContext | undefined> {
  const { db, tables } = context.store;
  const [session] = await db.select().from(tables.sessions).where(eq(tables.sessions.id, id));
  const agent = session && (await agentsById.read(context.store, session.agentId));
  return agent && { ...context, agent, session };
}

export async function openSession(context: Context, id: string): Promise<SessionContext> {
  const found = await findSession(context, id);
  if (!found) throw new Refusal('not_found', `There is no session ${quote(id)}.`);
  return found;
}

export async function confinementOf({ settings, session }: SessionContext): Promise<Confinement> {
  return { settings, folder: await locateWorkspace(settings, session), allowedHosts: session.allowedHosts };
}
