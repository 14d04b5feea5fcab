import { and, desc, eq } from 'drizzle-orm';
import { z } from 'zod';
import type { AgentContext } from '@/lib/common/context';
import { readFigure } from './figures';
import type { Sum } from './sum-tallies';

const NOTES_SHOWN = 8;

export const commonNoteSchema = z.object({
  figure: z.string(),
  stage: z.string(),
  goal: z.string().nullable(),
  note: z.string().describe('With numbers, addresses and quoted text left out.'),
  count: z.int(),
});

/** The commonest rejection notes. One that only visitors or deleted subscribers had has no text, and is left out. */
export async function commonNotes(
  { store, agent }: AgentContext,
  figures: Sum[],
): Promise<z.infer<typeof commonNoteSchema>[]> {
  const { figureMembers } = store.tables;
  const commonest = figures
    .filter(({ subject }) => readFigure(subject).kind === 'note')
    .sort((a, b) => b.count - a.count);
  const notes = await Promise.all(
    commonest.slice(0, NOTES_SHOWN).map(async ({ subject: figure, count }) => {
      const [member] = await store.db
        .select({ note: figureMembers.note })
        .from(figureMembers)
        .where(and(eq(figureMembers.agentId, agent.id), eq(figureMembers.figure, figure)))
        .orderBy(desc(figureMembers.day))
        .limit(1);
      const { stage = '', goal } = readFigure(figure);
      return member?.note ? [{ figure, stage, goal: goal || null, note: member.note, count }] : [];
    }),
  );
  return notes.flat();
}
