import { useSearchParams } from 'next/navigation';

type Changes = Record<string, string | null | undefined>;
type Update = (changes: Changes, history?: 'push' | 'replace') => void;

const update: Update = (changes, history = 'push') => {
  const url = new URL(location.href);
  for (const [name, value] of Object.entries(changes)) {
    if (value) url.searchParams.set(name, value);
    else url.searchParams.delete(name);
  }
  window.history[`${history}State`](null, '', url);
};

/** View state kept in the query string, changed without a trip to the server. An empty value removes its name. */
export function useSearchState(): [URLSearchParams, Update] {
  return [useSearchParams(), update];
}
