import type { BackgroundWork } from '@/lib/jobs/job';
import { sweepRuns } from './sweep-runs';

export const runWork: BackgroundWork = { handlers: [], sweeps: [sweepRuns] };
