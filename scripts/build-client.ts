import { execFile } from 'node:child_process';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { operations } from '@/lib/api/operations';
import { declareOperations } from '@/lib/client/declare-operations';
import { packagePath } from '@/lib/common/package-path';

const ONE_FILE_ALONE = ['--ignoreConfig', '--noCheck', '--noResolve'];
const OUTPUT = ['--declaration', '--target', 'es2022', '--module', 'esnext'];

/** Builds `goalkeeper/client`: one module that imports nothing, and declarations that import only each other. */
export async function buildClient(folder = packagePath('dist/client')): Promise<void> {
  const compiler = packagePath('node_modules/typescript/bin/tsc');
  const source = packagePath('lib/client/index.ts');
  await promisify(execFile)(process.execPath, [compiler, source, ...ONE_FILE_ALONE, ...OUTPUT, '--outDir', folder]);

  const declarations = join(folder, 'index.d.ts');
  const text = await readFile(declarations, 'utf8');
  await writeFile(declarations, text.replace('@/lib/api/operations', './operations.js'));
  await writeFile(join(folder, 'operations.d.ts'), declareOperations(operations));
}
