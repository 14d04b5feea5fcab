import { Refusal } from '@/lib/common/errors';
import { paceTool } from '@/lib/loops/pace-tool';
import { runTurn } from '@/lib/models/run-turn';
import { expandSkill } from '@/lib/skills/expand-skill';
import { listAgentTools } from '@/lib/tools/list-agent-tools';
import { workspaceTools } from '@/lib/workspaces/workspace-tools';
import type { Outcome, TurnTask } from './machine/state';
import { readEarlierTurns, readTurn } from './read-turns';
import { confinementOf, type SessionContext } from './session';
import { sessionInstructions } from './session-instructions';
import type { TurnRecorder } from './turn-recorder';

const MAX_STEPS = 50;
const HISTORY_BUDGET = 200_000;

/** After a restart, this goes on from the last tool call that was stored. */
export async function takeTurn(
  context: SessionContext,
  task: TurnTask & { id: number },
  { onText, onMessage }: TurnRecorder,
  signal: AbortSignal,
): Promise<Outcome> {
  const [, ...doneSoFar] = await readTurn(context, task.id);
  const prompt = { role: 'user', content: await expandSkill(context, task.prompt) } as const;
  const history = [...(await readEarlierTurns(context, task.id)), prompt, ...doneSoFar];

  let nextDelay: number | undefined;
  const isPaced = context.session.state.loops.some(({ id, interval }) => id === task.loopId && interval === null);
  const pace = paceTool((delay) => {
    nextDelay = delay;
  });
  const ownTools = [...workspaceTools(await confinementOf(context)), ...(isPaced ? [pace] : [])];
  const agentTools = await listAgentTools(context, {});
  const step = {
    instructions: sessionInstructions(context, task, isPaced),
    tools: [...ownTools, ...agentTools.filter(({ name }) => !ownTools.some((own) => own.name === name))],
  };

  const { reply, messages, end } = await runTurn(context, {
    purpose: 'agent',
    history,
    prepareStep: () => step,
    maxSteps: MAX_STEPS,
    historyBudget: HISTORY_BUDGET,
    signal,
    onText,
    onMessage,
  });
  if (end === 'out_of_tokens') throw new Refusal('unavailable', 'The model ran out of tokens before its reply ended.');
  const usedTools = [...doneSoFar, ...messages].some(({ role }) => role === 'tool');
  return { type: 'replied', reply, usedTools, nextDelay };
}
