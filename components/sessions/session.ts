import type { OutputOf } from '@/lib/api/operations';

export type Session = OutputOf<'get_session'>;
