import type { ToolEntry } from '@/components/transcript/read-transcript';
import { parseJsonObject } from '@/lib/common/parse-json-object';
import { truncate } from '@/lib/common/text';

/** The tool's name with what it was used on, so that a turn can be followed without opening each call. */
export function labelToolCall({ name, input = '', output = '' }: ToolEntry): string {
  const { command, path, url, query } = parseJsonObject(input).value ?? {};
  const subject = command ?? path ?? url ?? query;
  const exitCode = name === 'run_command' && /exit code ([1-9]\d*)\.$/i.exec(output)?.[1];
  return [name, exitCode && `exit ${exitCode}`, typeof subject === 'string' && truncate(subject, 120)]
    .filter(Boolean)
    .join(' · ');
}
