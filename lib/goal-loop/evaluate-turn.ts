import type { AgentContext } from '@/lib/common/context';
import type { ChatMessage } from '@/lib/conversations/chat-message';
import type { Confinement } from '@/lib/workspaces/command-policy';
import type { CommandResult } from '@/lib/workspaces/command-result';
import { runCommand } from '@/lib/workspaces/run-command';
import { askEvaluator } from './ask-evaluator';
import type { Evaluation, SessionGoal } from './goal';
import { inspectReport } from './inspect-report';
import { contractOf } from './plan';
import { needsEvaluator, weighEvidence } from './weigh-evidence';

export async function evaluateTurn(
  context: AgentContext,
  goal: SessionGoal,
  turn: { reply: string; messages: ChatMessage[] },
  where: Confinement,
  signal: AbortSignal,
): Promise<Evaluation> {
  const contract = contractOf(goal);
  const commands: CommandResult[] = [];
  for (const command of contract.verification_commands) commands.push(await runCommand(where, command, signal));

  const { report, problem } = await inspectReport(goal.plan, where.folder);
  const isJudged = goal.plan !== null || needsEvaluator(contract);
  const judgement = isJudged ? await askEvaluator(context, { ...turn, contract, commands, report }, signal) : null;
  return weighEvidence(contract, { reply: turn.reply, commands, judgement, reportProblem: problem });
}
