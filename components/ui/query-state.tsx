import { CircleAlert, RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from './button';
import { EmptyState } from './empty-state';
import { SkeletonRows } from './skeleton';

type Props<Data> = {
  query: { data: Data | undefined; error: Error | null; isFetching: boolean; refetch: () => unknown };
  loading?: ReactNode;
  children: (data: Data) => ReactNode;
};

/** Data stays on screen when a later refresh fails, so nothing typed beside it is lost. */
export function QueryState<Data>({ query, loading = <SkeletonRows />, children }: Props<Data>): ReactNode {
  if (query.data !== undefined) return children(query.data);
  if (!query.error) {
    return (
      <div role="status" aria-label="Loading">
        {loading}
      </div>
    );
  }
  return (
    <div role="alert">
      <EmptyState
        icon={CircleAlert}
        title="This could not be loaded"
        description={query.error.message}
        actions={
          <Button icon={RotateCw} loading={query.isFetching} onClick={() => query.refetch()}>
            Try again
          </Button>
        }
      />
    </div>
  );
}
