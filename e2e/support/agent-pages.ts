import { readdirSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';

/** Read from the folders, so that a new page is held to the tests of every page without being listed. */
export const PAGES = readdirSync(join(import.meta.dirname, '../../app/(dashboard)/agents/[agent]'), { recursive: true })
  .filter((file) => file.endsWith(`${sep}page.tsx`) && !file.includes('['))
  .map((file) => dirname(file).replaceAll(sep, '/'));

/** The address of a page. One that shows a single thing gets the first in its list. */
export async function addressOf(api, agent, path) {
  const base = `/agents/${agent}`;
  if (!path.endsWith('/view')) return `${base}/${path}`;
  const { items } = await api.get(`${base}/${path.split('/').at(-2)}`);
  return `${base}/${path}?${new URLSearchParams({ id: items[0].id })}`;
}
