import type { z } from 'zod';
import type { JsonObject } from '@/lib/common/json';
import { toJsonSchema as describe } from '@/lib/openapi/to-json-schema';

/** What a model must write to satisfy the schema. */
export function toJsonSchema(schema: z.ZodType): JsonObject {
  return describe(schema, 'input') as JsonObject;
}
