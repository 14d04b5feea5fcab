import { useQueryClient } from '@tanstack/react-query';
import { useEffect } from 'react';

/** Mounted once for an agent: refreshes the queries whose `live` subjects the server says have changed. */
export function useLiveUpdates(agent: string): void {
  const queries = useQueryClient();

  useEffect(() => {
    let source: EventSource | undefined;

    const refresh = (isChanged: (subject: string) => boolean): Promise<void> =>
      queries.invalidateQueries({ predicate: ({ meta }) => Array.isArray(meta?.live) && meta.live.some(isChanged) });

    // Browsers allow an origin only six connections, so a hidden tab gives its own up.
    function connectWhileVisible(): void {
      source?.close();
      if (document.hidden) return;
      source = new EventSource(`/api/v1/agents/${encodeURIComponent(agent)}/live`);
      source.onopen = () => refresh(() => true);
      source.onmessage = ({ data }: MessageEvent<string>) => {
        const changed: string[] = JSON.parse(data);
        void refresh((subject) => changed.includes(subject));
      };
    }

    connectWhileVisible();
    document.addEventListener('visibilitychange', connectWhileVisible);
    return () => {
      source?.close();
      document.removeEventListener('visibilitychange', connectWhileVisible);
    };
  }, [agent, queries]);
}
