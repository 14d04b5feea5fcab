'use client';

import { LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { callAuth } from '@/components/auth/call-auth';
import { goToSignIn } from '@/components/auth/go-to-sign-in';
import { ThemeToggle } from '@/components/theme/theme-toggle';
import { IconButton } from '@/components/ui/icon-button';
import { toastError } from '@/components/ui/toast-error';

function signOut(): void {
  // A full load, so that nothing read while signed in stays in the page's memory.
  callAuth('sign-out', {}).then(goToSignIn, toastError);
}

export function AccountBar({ email }: { email: string }): ReactNode {
  return (
    <div className="flex flex-col gap-1.5 pl-2.5 text-muted text-xs">
      <div className="flex items-center justify-between gap-2">
        Theme
        <ThemeToggle />
      </div>
      <div className="flex items-center justify-between gap-2">
        <span className="truncate" title={email}>
          {email}
        </span>
        <IconButton icon={LogOut} label="Sign out" size="sm" onClick={signOut} />
      </div>
    </div>
  );
}
