import { CircleAlert, RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from './button';
import { Card } from './card';
import { EmptyState } from './empty-state';
import { SkeletonRows } from './skeleton';

type Props<Data> = {
  query: {
    data: Data | undefined;
    error: (Error & { code?: string }) | null;
    isFetching: boolean;
    refetch: () => unknown;
  };
  /** For a query that stands on the page itself, outside any card: what is shown in place of its data gets one. */
  framed?: boolean;
  loading?: ReactNode;
  /** Shown when the thing that was asked for does not exist, or no longer does. */
  missing?: ReactNode;
  children: (data: Data) => ReactNode;
};

/** Data stays on screen when a later refresh fails, so nothing typed beside it is lost. */
export function QueryState<Data>({
  query,
  framed,
  loading = <SkeletonRows />,
  missing,
  children,
}: Props<Data>): ReactNode {
  const Frame = framed ? Card : 'div';
  if (missing && query.error?.code === 'not_found') return <Frame>{missing}</Frame>;
  if (query.data !== undefined) return children(query.data);
  if (!query.error) {
    return (
      <Frame role="status" aria-label="Loading">
        {loading}
      </Frame>
    );
  }
  return (
    <Frame role="alert">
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
    </Frame>
  );
}
