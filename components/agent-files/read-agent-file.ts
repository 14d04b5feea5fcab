import type { InputOf } from '@/lib/api/operations';
import { requireJsonObject } from '@/lib/common/parse-json-object';

/** The file chosen in a form's `AgentFileField`. The server checks its fields. */
export async function readAgentFile(form: FormData): Promise<InputOf<'import_agent'>> {
  const file = form.get('file') as File;
  return requireJsonObject(await file.text(), file.name) as InputOf<'import_agent'>;
}
