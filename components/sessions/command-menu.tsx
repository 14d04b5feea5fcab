import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { SlashCommand } from './slash-commands';

type Props = { id: string; commands: SlashCommand[]; active: number; onChoose: (command: SlashCommand) => void };

const reveal = (option: HTMLElement | null): void => void option?.scrollIntoView({ block: 'nearest' });

/** The keyboard's focus stays in the composer, which moves the active option. */
export function CommandMenu({ id, commands, active, onChoose }: Props): ReactNode {
  return (
    <div
      id={id}
      role="listbox"
      aria-label="Commands"
      tabIndex={0}
      className="absolute inset-x-3 bottom-full z-10 mb-1 max-h-64 overflow-y-auto rounded-lg border bg-raised p-1 shadow-card"
    >
      {commands.map((command, index) => (
        <div
          key={command.text}
          id={`${id}-${index}`}
          ref={index === active ? reveal : undefined}
          role="option"
          tabIndex={-1}
          aria-selected={index === active}
          onMouseDown={(event) => {
            event.preventDefault();
            onChoose(command);
          }}
          className={clsx(
            'flex h-8 cursor-pointer items-center gap-3 rounded-md px-2',
            index === active ? 'bg-accent-soft' : 'hover:bg-subtle',
          )}
        >
          <code className="min-w-26 shrink-0 text-xs sm:min-w-40">{command.text}</code>
          <span className="truncate text-muted">{command.summary}</span>
        </div>
      ))}
    </div>
  );
}
