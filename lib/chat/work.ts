import type { BackgroundWork } from '@/lib/jobs/job';

export const chatWork: BackgroundWork = { handlers: [], sweeps: [] };
