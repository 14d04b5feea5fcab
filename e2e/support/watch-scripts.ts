import { gzipSync } from 'node:zlib';

export const MAX_SCRIPT_BYTES = 250_000;

/** Returns a function that gives the gzipped size of the scripts that the page has loaded since. */
export function watchScripts(page) {
  const scripts = [];
  page.on('response', (response) => response.request().resourceType() === 'script' && scripts.push(response));
  return async () => {
    const sizes = await Promise.all(scripts.map(async (script) => gzipSync(await script.body()).length));
    return sizes.reduce((sum, size) => sum + size);
  };
}
