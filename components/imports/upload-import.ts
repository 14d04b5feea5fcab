import { toApiError } from '@/components/api/call-operation';
import type { OutputOf } from '@/lib/api/operations';

export type Upload = { agent: string; file: File; replace: boolean; signal: AbortSignal };

/** Resolves to nothing if it is cancelled. Unlike `fetch`, XMLHttpRequest reports how much it has sent. */
export function uploadImport(
  { agent, file, replace, signal }: Upload,
  onProgress: (bytes: number) => void,
): Promise<OutputOf<'start_import'> | undefined> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open('POST', `/api/v1/agents/${encodeURIComponent(agent)}/imports?replace=${replace}`);
    request.responseType = 'json';
    request.upload.onprogress = ({ loaded }) => onProgress(loaded);
    request.onload = () => (request.status === 202 ? resolve(request.response) : reject(toApiError(request.response)));
    request.onerror = () => reject(toApiError());
    request.onabort = () => resolve(undefined);
    signal.addEventListener('abort', () => request.abort());
    request.send(file);
  });
}
