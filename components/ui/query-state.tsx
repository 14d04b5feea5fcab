import { CircleAlert, RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from './button';
import { EmptyState } from './empty-state';
import { SkeletonRows } from './skeleton';

type Props<Data> = {
  query: {
    data: Data | undefined;
    error: (Error & { code?: string }) | null;
    isFetching: boolean;
    refetch: () => unknown;
  };
  loading?: ReactNode;
  /** Shown when the thing that was asked for does not exist, or no longer does. */
  missing?: ReactNode;
  children: (data: Data) => ReactNode;
};

/** Data stays on screen when a later refresh fails, so nothing typed beside it is lost. */
export function QueryState<Data>({ query, loading = <SkeletonRows />, missing, children }: Props<Data>): ReactNode {
  if (missing && query.error?.code === 'not_found') return missing;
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
