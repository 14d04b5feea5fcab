import { placeholders, prepareWrite } from '@/db/prepare';
import type { Row } from '@/db/tables';
import type { Write } from '@/db/write';
import type { AgentContext } from '@/lib/common/context';
import { digest } from '@/lib/common/identifiers';
import { ownValue } from '@/lib/common/json';
import { truncate } from '@/lib/common/text';
import { dayOf } from '@/lib/common/time';
import { codeDigest } from '@/lib/progress/code-digest';
import type { ProgressChange } from '@/lib/progress/progress-change';
import { FLAT_STAGE } from '@/lib/purpose/purpose';
import { FIGURES, goalPath } from './figures';
import { notePattern } from './note-pattern';

/** The subject is the figure's name. */
export const FIGURE_METRIC = 'figure';

/** The same, for the figures of rejection notes. It is ranked: a note that names someone makes a figure of its own. */
export const NOTE_METRIC = 'note';

/** Live runs and their milliseconds, by goal path, with the code's digest as the detail. Errors are counted in both. */
export const RUNS_METRIC = 'check_runs';
export const ERRORS_METRIC = 'check_errors';

const MAX_PATTERN_LENGTH = 200;

const insertMember = prepareWrite<Row<'figureMembers'>>(({ db, tables }) =>
  db
    .insert(tables.figureMembers)
    .values(placeholders('subscriberId', 'figure', 'day', 'agentId', 'note'))
    .onConflictDoNothing(),
);

function* figuresOf({
  participant,
  position,
  claim,
  runs,
}: ProgressChange): Generator<{ figure: string; note?: string }> {
  const stage = participant.stage.key;
  for (const { goal, verdict } of runs) if (!verdict) yield { figure: FIGURES.errored(goalPath(stage, goal.key)) };
  if (!claim) return;

  if (claim.accepted) {
    yield { figure: FIGURES.passed(stage) };
    if (position.completed && stage !== FLAT_STAGE) yield { figure: FIGURES.completed };
    return;
  }
  yield { figure: FIGURES.rejected(stage) };
  if (runs.some(({ verdict }) => verdict && verdict.status !== 'met')) yield { figure: FIGURES.caught };
  for (const { goal, note: whole } of claim.reasons) {
    const note = goal
      ? truncate(notePattern(whole, ownValue(claim.values, goal)), MAX_PATTERN_LENGTH)
      : 'too few optional goals are satisfied';
    yield { figure: FIGURES.note(goalPath(stage, goal ?? ''), digest(note).slice(0, 11)), note };
  }
}

/** Counts a change toward the Overview. Visitors are counted, though no one can be listed for them. */
export function overviewWrites({ store, agent }: AgentContext, change: ProgressChange): Write[] {
  const { subscriber, stage } = change.participant;
  const today = { agentId: agent.id, day: dayOf(change.at) };
  const writes: Write[] = [];
  for (const { figure, note = null } of figuresOf(change)) {
    const isRanked = note !== null;
    const metric = isRanked ? NOTE_METRIC : FIGURE_METRIC;
    writes.push({ metric, isRanked, subject: figure, detail: '', count: 1, total: 0, ...today });
    if (subscriber) writes.push(insertMember(store, { subscriberId: subscriber.id, figure, note, ...today }));
  }
  for (const { goal, verdict, runtimeMs } of change.runs) {
    const run = {
      subject: goalPath(stage.key, goal.key),
      detail: codeDigest(goal),
      count: 1,
      total: runtimeMs,
      ...today,
    };
    for (const metric of verdict ? [RUNS_METRIC] : [RUNS_METRIC, ERRORS_METRIC]) writes.push({ metric, ...run });
  }
  return writes;
}
