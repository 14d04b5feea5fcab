import { z } from 'zod';
import { Refusal } from '@/lib/common/errors';
import { parseInput } from '@/lib/common/parse-input';
import { requireJsonObject } from '@/lib/common/parse-json-object';
import { externalIdSchema, jsonObjectSchema } from '@/lib/common/schemas';
import { chatMessageSchema } from '@/lib/conversations/chat-message';
import { givenValuesSchema } from '@/lib/progress/progress-schemas';
import type { FileRecord } from './split-records';

const pastConversationSchema = z.object({
  subscriber_id: externalIdSchema,
  messages: z.array(chatMessageSchema),
  memory: jsonObjectSchema.nullish(),
  values: givenValuesSchema.nullish(),
});

export type PastConversation = z.infer<typeof pastConversationSchema>;

export function parseRecord(record: FileRecord): PastConversation {
  if (record.problem !== undefined) throw new Refusal('invalid_input', record.problem);
  return parseInput(pastConversationSchema, requireJsonObject(record.text, 'This line'));
}
