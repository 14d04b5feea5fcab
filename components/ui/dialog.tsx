import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Modal, type ModalProps } from './modal';

const WIDTHS = { sm: 'max-w-md', md: 'max-w-xl', lg: 'max-w-4xl' };

export function Dialog({ size = 'sm', ...props }: ModalProps & { size?: keyof typeof WIDTHS }): ReactNode {
  return (
    <Modal
      {...props}
      className={clsx(
        'inset-x-3 top-[10dvh] mx-auto max-h-[84dvh] animate-pop-in rounded-xl border border-line-strong',
        WIDTHS[size],
      )}
    />
  );
}
