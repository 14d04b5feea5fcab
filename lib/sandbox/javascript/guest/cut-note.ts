const LONGEST_NOTE = 100_000;

/** A verdict's note is cut later in any case. It must not first make the verdict too large to return. */
export function cutNote(returned: unknown): unknown {
  const { status, note } = (returned ?? {}) as { status?: unknown; note?: unknown };
  const isTooLong = status && typeof note === 'string' && note.length > LONGEST_NOTE;
  return isTooLong ? { ...(returned as object), note: note.slice(0, LONGEST_NOTE) } : returned;
}
