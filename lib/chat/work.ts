import type { BackgroundWork } from '@/lib/jobs/job';
import { runEndPass } from './end-pass';
import { sweepAllowances } from './link/allowance';

export const chatWork: BackgroundWork = { handlers: [runEndPass], sweeps: [sweepAllowances] };
