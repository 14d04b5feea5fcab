import { z } from 'zod';
import type { Write } from '@/db/write';
import { fileCasesSchema, fileCasesWrites, readFileCases } from '@/lib/cases/file-cases';
import type { AgentContext } from '@/lib/common/context';
import { eventsSchema } from '@/lib/events/events-schema';
import { findTriggerProblem } from '@/lib/events/find-action-problems';
import { readEvents } from '@/lib/events/read-events';
import { prepareEvents } from '@/lib/events/save-events';
import { factSchema } from '@/lib/knowledge/fact';
import { fileKnowledgeWrites, readFileKnowledge } from '@/lib/knowledge/file-knowledge';
import { fileSkillsSchema, fileSkillsWrites } from '@/lib/skills/file-skills';
import { readSkills } from '@/lib/skills/read-skills';
import { BUILT_IN_TOOLS } from '@/lib/tools/built-in-tools';
import { readTools } from '@/lib/tools/read-tools';
import { isEnabled, toolsSchema } from '@/lib/tools/tools-schema';
import { toolsWrites } from '@/lib/tools/tools-writes';

export interface FileSection<Schema extends z.ZodType = z.ZodType> {
  schema: Schema;
  /** It must hold no secret. */
  read(context: AgentContext): Promise<z.output<Schema>>;
  /** Validates, and stores nothing. `context.agent` has the file's purpose, and may not be stored yet. */
  writes(context: AgentContext, section: z.output<Schema>): Promise<Write[]>;
}

const defineSection = <Schema extends z.ZodType>(section: FileSection<Schema>): FileSection<Schema> => section;

/** What a file holds after its purpose, in this order. An entry here is all that a new section needs. */
export const SECTIONS = {
  events: defineSection({
    schema: eventsSchema,
    async read({ store, agent }) {
      const { actions } = await readEvents(store, agent.id);
      // An action whose goal has been removed cannot fire, and an import takes it only when it is switched off.
      return {
        actions: actions.map((action) =>
          findTriggerProblem(agent.purpose, action) ? { ...action, enabled: false } : action,
        ),
      };
    },
    writes: async (context, { actions }) => (await prepareEvents(context, actions)).writes,
  }),
  tools: defineSection({
    schema: toolsSchema,
    async read(context) {
      const { tools } = await readTools(context);
      // Every switch, in one order, whichever of them have been stored.
      const switches = BUILT_IN_TOOLS.map(({ name }) => [name, isEnabled(tools, name)]);
      return { ...tools, built_in: Object.fromEntries(switches) };
    },
    writes: toolsWrites,
  }),
  skills: defineSection({ schema: fileSkillsSchema, read: readSkills, writes: fileSkillsWrites }),
  knowledge: defineSection({ schema: z.array(factSchema), read: readFileKnowledge, writes: fileKnowledgeWrites }),
  cases: defineSection({ schema: fileCasesSchema, read: readFileCases, writes: fileCasesWrites }),
};
