import type { BackgroundWork } from '@/lib/jobs/job';
import { deliverDue } from './deliver-due';
import { sweepDeliveries } from './sweep-deliveries';

export const eventWork: BackgroundWork = { handlers: [deliverDue], sweeps: [sweepDeliveries] };
