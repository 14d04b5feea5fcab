import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { toastError } from '@/components/ui/toast-error';

export function EarlierButton({ onShow }: { onShow: () => unknown }): ReactNode {
  const show = useMutation({ mutationFn: async () => onShow(), onError: toastError });
  return (
    <Button size="sm" loading={show.isPending} onClick={() => show.mutate()} className="self-center">
      Show earlier messages
    </Button>
  );
}
