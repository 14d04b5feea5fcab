import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Modal, type ModalProps } from './modal';

const WIDTHS = { sm: 'max-w-72', md: 'max-w-xl', lg: 'max-w-3xl' };
const SIDES = { left: 'left-0 border-r [--slide-from:-100%]', right: 'right-0 border-l [--slide-from:100%]' };

type Props = ModalProps & { size?: keyof typeof WIDTHS; side?: keyof typeof SIDES };

export function Sheet({ size = 'md', side = 'right', ...props }: Props): ReactNode {
  return <Modal {...props} className={clsx('inset-y-0 w-full animate-slide-in', WIDTHS[size], SIDES[side])} />;
}
