import { purgeAgent } from '@/lib/agents/purge-agent';
import { runEndPass } from '@/lib/chat/end-pass';
import { sweepAllowances } from '@/lib/chat/link/allowance';
import type { Context } from '@/lib/common/context';
import { HOUR } from '@/lib/common/time';
import { deliverDue } from '@/lib/events/deliver-due';
import { sweepDeliveries } from '@/lib/events/sweep-deliveries';
import { runImport } from '@/lib/imports/run-import';
import { sweepUploads } from '@/lib/imports/start-import';
import type { JobHandler, Sweep } from '@/lib/jobs/job';
import { sweepFirstReplies } from '@/lib/progress/first-replies';
import { relocateSubscribers } from '@/lib/progress/relocate-subscribers';
import { sweepRuns } from '@/lib/runs/sweep-runs';
import { advanceSession } from '@/lib/sessions/advance-session';
import { removeWorkspace } from '@/lib/sessions/delete-session';

const HANDLERS: JobHandler[] = [
  advanceSession,
  deliverDue,
  purgeAgent,
  relocateSubscribers,
  removeWorkspace,
  runEndPass,
  runImport,
];

const SWEEPS: Sweep[] = [sweepAllowances, sweepDeliveries, sweepFirstReplies, sweepRuns, sweepUploads];

/** Returns the function that stops it. */
export async function startBackgroundWork(context: Context): Promise<() => Promise<void>> {
  async function sweepAll(): Promise<void> {
    for (const sweep of SWEEPS) {
      await sweep(context).catch((error: unknown) => context.log.error({ err: error }, 'sweep failed'));
    }
  }

  await context.jobs.start(context, HANDLERS);
  let sweeping = sweepAll();
  const timer = setInterval(() => {
    sweeping = sweeping.then(sweepAll);
  }, HOUR);

  return async () => {
    clearInterval(timer);
    await Promise.all([sweeping, context.jobs.stop()]);
  };
}
