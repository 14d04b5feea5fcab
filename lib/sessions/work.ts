import type { BackgroundWork } from '@/lib/jobs/job';

export const sessionWork: BackgroundWork = { handlers: [], sweeps: [] };
