import type { BackgroundWork } from '@/lib/jobs/job';

export const runWork: BackgroundWork = { handlers: [], sweeps: [] };
