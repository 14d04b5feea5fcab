import type { ToolEntry } from '@/components/transcript/read-transcript';
import { parseJsonObject } from '@/lib/common/parse-json-object';
import { truncate } from '@/lib/common/text';

/** The tool's name with what it was used on, so that a turn can be followed without opening each call. */
export function labelToolCall({ name, input = '' }: ToolEntry): string {
  const { command, path, url, query } = parseJsonObject(input).value ?? {};
  const subject = command ?? path ?? url ?? query;
  return typeof subject === 'string' ? `${name} · ${truncate(subject, 120)}` : name;
}
