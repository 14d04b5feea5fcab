// Biome judges each import alone. These follow imports to their end, leaving out those of types.
import { readdirSync } from 'node:fs';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { packagePath } from '@/lib/common/package-path';

function sourcesIn(folder) {
  const paths = readdirSync(packagePath(folder), { recursive: true }).map((name) => `${folder}/${name}`);
  return paths.filter((path) => /\.tsx?$/.test(path) && !/\btest\b|\.d\.ts$/.test(path));
}

async function loadedBy(entryPoints) {
  const { metafile } = await build({
    entryPoints,
    absWorkingDir: packagePath(),
    bundle: true,
    splitting: true,
    format: 'esm',
    packages: 'external',
    external: ['*.css', '*.woff2'],
    outdir: 'unused',
    write: false,
    metafile: true,
  });
  return Object.keys(metafile.inputs);
}

test.each([
  ['pages load no database', [...sourcesIn('app'), ...sourcesIn('components')], /^db\//],
  ['the database loads no subject', sourcesIn('db'), /^lib\/(?!common\/)/],
  ['what is common loads nothing else', sourcesIn('lib/common'), /^(?!lib\/common\/)/],
  ['the sandbox loads nothing of the product', sourcesIn('lib/sandbox'), /^(?!lib\/(common|sandbox)\/)/],
  [
    'rules load no database',
    ['lib/progress/decide-gate.ts', 'lib/checks/verdict.ts', ...sourcesIn('lib/sessions/machine')],
    /^db\//,
  ],
])('%s', async (_name, sources, forbidden) => {
  expect((await loadedBy(sources)).filter((path) => forbidden.test(path))).toEqual([]);
});
