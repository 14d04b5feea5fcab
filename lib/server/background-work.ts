import { purgeAgent } from '@/lib/agents/purge-agent';
import { chatWork } from '@/lib/chat/work';
import type { Context } from '@/lib/common/context';
import { HOUR } from '@/lib/common/time';
import { eventWork } from '@/lib/events/work';
import { runImport } from '@/lib/imports/run-import';
import { sweepUploads } from '@/lib/imports/start-import';
import type { BackgroundWork } from '@/lib/jobs/job';
import { sweepFirstReplies } from '@/lib/progress/first-replies';
import { relocateSubscribers } from '@/lib/progress/relocate-subscribers';
import { runWork } from '@/lib/runs/work';
import { sessionWork } from '@/lib/sessions/work';

const work: BackgroundWork[] = [
  { handlers: [purgeAgent, relocateSubscribers, runImport], sweeps: [sweepFirstReplies, sweepUploads] },
  chatWork,
  eventWork,
  runWork,
  sessionWork,
];

/** Returns the function that stops it. */
export async function startBackgroundWork(context: Context): Promise<() => Promise<void>> {
  async function sweepAll(): Promise<void> {
    for (const sweep of work.flatMap(({ sweeps }) => sweeps)) {
      await sweep(context).catch((error: unknown) => context.log.error({ err: error }, 'sweep failed'));
    }
  }

  await context.jobs.start(
    context,
    work.flatMap(({ handlers }) => handlers),
  );
  let sweeping = sweepAll();
  const timer = setInterval(() => {
    sweeping = sweeping.then(sweepAll);
  }, HOUR);

  return async () => {
    clearInterval(timer);
    await Promise.all([sweeping, context.jobs.stop()]);
  };
}
