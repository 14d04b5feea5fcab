import type { BackgroundWork } from '@/lib/jobs/job';

export const eventWork: BackgroundWork = { handlers: [], sweeps: [] };
