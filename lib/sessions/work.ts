import type { BackgroundWork } from '@/lib/jobs/job';
import { advanceSession } from './advance-session';
import { removeWorkspace } from './delete-session';

export const sessionWork: BackgroundWork = { handlers: [advanceSession, removeWorkspace], sweeps: [] };
