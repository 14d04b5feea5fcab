import { z } from 'zod';
import type { Row } from '@/db/tables';
import { timeSchema } from '@/lib/common/schemas';
import { toIsoTime } from '@/lib/common/time';

export const noteTextSchema = z.string().trim().min(1, 'must not be empty').max(4000, 'is over 4,000 characters');
export const noteQuerySchema = z.string().trim().max(400, 'is over 400 characters');
export const noteSchema = z.object({ id: z.int(), text: z.string(), created_at: timeSchema });

export type Note = z.infer<typeof noteSchema>;

export function toNote({ id, text, createdAt }: Row<'notes'>): Note {
  return { id, text, created_at: toIsoTime(createdAt) };
}
