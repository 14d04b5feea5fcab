'use client';

import { useMutation } from '@tanstack/react-query';
import { Upload } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { toApiError } from '@/components/api/call-operation';
import { Button } from '@/components/ui/button';
import { ConfirmDialog } from '@/components/ui/confirm-dialog';
import { toastError } from '@/components/ui/toast-error';
import { fileAddress, joinPath } from './file-address';

type Props = { sessionId: string; folder: string; existing: string[]; onUploaded: () => unknown };

export function UploadButton({ sessionId, folder, existing, onUploaded }: Props): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  const [held, setHeld] = useState<File[]>([]);
  const clashes = (files: File[]): string[] => files.map(({ name }) => name).filter((name) => existing.includes(name));
  const upload = useMutation({
    async mutationFn(files: File[]) {
      for (const file of files) {
        const address = fileAddress(sessionId, joinPath(folder, file.name));
        const response = await fetch(address, { method: 'PUT', body: file }).catch(() => undefined);
        if (response?.ok) continue;
        throw new Error(`${file.name}: ${toApiError(await response?.json().catch(() => undefined)).message}`);
      }
    },
    onError: toastError,
    onSettled: onUploaded,
  });

  function pick(input: HTMLInputElement): void {
    const files = [...(input.files ?? [])];
    input.value = '';
    if (clashes(files).length > 0) setHeld(files);
    else upload.mutate(files);
  }

  return (
    <>
      <input ref={picker} type="file" multiple hidden onChange={(event) => pick(event.target)} />
      <Button size="sm" icon={Upload} loading={upload.isPending} onClick={() => picker.current?.click()}>
        Upload
      </Button>
      <ConfirmDialog
        open={held.length > 0}
        title="Replace what is there?"
        description={`This folder already has ${clashes(held).join(', ')}.`}
        confirmLabel="Replace"
        onConfirm={() => upload.mutate(held)}
        onClose={() => setHeld([])}
      />
    </>
  );
}
