import { spawnSync } from 'node:child_process';

/** The reason to skip a test that runs these programs, if one of them is not installed. */
export function findMissingProgram(...programs: string[]): string | undefined {
  const missing = programs.find((program) => spawnSync(program, ['--version']).error);
  return missing && `${missing} is not installed`;
}
