'use client';

import clsx from 'clsx';
import { createContext, type ReactNode, use, useId } from 'react';

type ControlProps = { id?: string; 'aria-describedby'?: string; 'aria-invalid'?: boolean };

const FieldContext = createContext<ControlProps>({});

/** What the server said of a form's fields, by the id of their controls. */
export const FieldProblems = createContext<ReadonlyMap<string, string>>(new Map());

/** What ties a control to the label, hint and error of the `Field` around it. */
export function useFieldControl(): ControlProps {
  return use(FieldContext);
}

export type FieldProps = { label: ReactNode; hint?: ReactNode; error?: ReactNode; className?: string };

export function Field({
  label,
  hint,
  error: ownError,
  className,
  children,
}: FieldProps & { children: ReactNode }): ReactNode {
  const id = useId();
  const problem = use(FieldProblems).get(id);
  const error = ownError || problem;
  const note = error || hint;
  const noteId = note ? `${id}-note` : undefined;
  return (
    <div data-field className={clsx('flex min-w-0 flex-col gap-1.5', className)}>
      <label htmlFor={id} className="font-medium text-sm">
        {label}
      </label>
      <FieldContext value={{ id, 'aria-describedby': noteId, 'aria-invalid': error ? true : undefined }}>
        {children}
      </FieldContext>
      {note && (
        <p
          id={noteId}
          role={error ? 'alert' : undefined}
          className={clsx(
            'wrap-anywhere text-xs',
            error ? 'text-danger' : 'text-muted',
            problem && 'first-letter:uppercase',
          )}
        >
          <bdi>{note}</bdi>
        </p>
      )}
    </div>
  );
}
