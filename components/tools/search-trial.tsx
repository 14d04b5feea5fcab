import type { ReactNode } from 'react';
import { useOperationMutation } from '@/components/api/use-operation';
import { Button } from '@/components/ui/button';
import { Form } from '@/components/ui/form';
import { formText } from '@/components/ui/form-text';
import { formatCount } from '@/components/ui/format-count';
import { Input } from '@/components/ui/input';
import { Notice } from '@/components/ui/notice';

export function SearchTrial(): ReactNode {
  const { mutate, data, error, isPending } = useOperationMutation('test_search_service');
  const problem = data && 'error' in data ? data.error : error?.message;
  return (
    <>
      <Form className="flex gap-2" onSubmit={(form) => mutate({ query: formText(form, 'query') })}>
        <Input name="query" required aria-label="Search to try" placeholder="Try a search" autoComplete="off" />
        <Button type="submit" loading={isPending}>
          Search
        </Button>
      </Form>
      {problem && <Notice tone="danger">{problem}</Notice>}
      {data && 'results' in data && (
        <Notice tone="success" title={`It works, and found ${formatCount(data.results.length, 'page')}`}>
          {data.results.slice(0, 3).map(({ title, url }) => (
            <p key={url} className="truncate">
              {title} · {url}
            </p>
          ))}
        </Notice>
      )}
    </>
  );
}
