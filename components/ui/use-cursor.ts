import { useSearchState } from './use-search-state';

/** Which page of a list is on screen, kept in the address. */
export function useCursor(name = 'cursor'): [string | undefined, (cursor: string | undefined) => void] {
  const [search, setSearch] = useSearchState();
  return [search.get(name) ?? undefined, (cursor) => setSearch({ [name]: cursor })];
}
