import { z } from 'zod';
import type { JsonObject } from '@/lib/common/json';

/** What a model must write to satisfy the schema. */
export function toJsonSchema(schema: z.ZodType): JsonObject {
  const { $schema: _dialect, ...described } = z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });
  return described as JsonObject;
}
