import { toast } from 'sonner';

/** For the failure of an action that has no form or dialog to show it in. */
export function toastError({ message }: Error): void {
  toast.error(message);
}
