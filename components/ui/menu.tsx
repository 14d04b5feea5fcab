'use client';

import clsx from 'clsx';
import type { LucideIcon } from 'lucide-react';
import Link from 'next/link';
import { DropdownMenu } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';

type MenuProps = { trigger: ReactElement; align?: 'start' | 'end'; children: ReactNode };

export function Menu({ trigger, align = 'end', children }: MenuProps): ReactNode {
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>{trigger}</DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          align={align}
          sideOffset={4}
          collisionPadding={8}
          className="z-50 max-h-(--radix-popper-available-height) min-w-[max(11rem,var(--radix-popper-anchor-width))] max-w-80 animate-pop-in overflow-y-auto rounded-lg border border-line-strong bg-raised p-1 shadow-overlay outline-none"
        >
          {children}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}

type ItemProps = {
  icon?: LucideIcon;
  href?: string;
  onSelect?: () => void;
  danger?: boolean;
  disabled?: boolean;
  children: ReactNode;
};

export function MenuItem({ icon: Icon, href, onSelect, danger, disabled, children }: ItemProps): ReactNode {
  const content = (
    <>
      {Icon && <Icon className={clsx(!danger && 'text-muted')} />}
      {children}
    </>
  );
  return (
    <DropdownMenu.Item
      asChild
      disabled={disabled}
      onSelect={onSelect}
      className={clsx(
        'flex min-h-8 cursor-pointer select-none items-center gap-2 rounded-md px-2 py-1 outline-none data-disabled:opacity-50',
        danger ? 'text-danger data-highlighted:bg-danger-soft' : 'data-highlighted:bg-subtle',
      )}
    >
      {href ? (
        <Link href={href} prefetch={false}>
          {content}
        </Link>
      ) : (
        <div>{content}</div>
      )}
    </DropdownMenu.Item>
  );
}

export function MenuSeparator(): ReactNode {
  return <DropdownMenu.Separator className="-mx-1 my-1 h-px bg-line" />;
}
