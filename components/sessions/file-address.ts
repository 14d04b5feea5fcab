export function fileAddress(sessionId: string, path: string): string {
  return `/api/v1/sessions/${sessionId}/file?${new URLSearchParams({ path })}`;
}

export function joinPath(folder: string, name: string): string {
  return folder ? `${folder}/${name}` : name;
}
