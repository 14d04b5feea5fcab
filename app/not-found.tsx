import type { ReactNode } from 'react';
import { CenteredPage } from '@/components/shell/centered-page';
import { ButtonLink } from '@/components/ui/button';

export default function NotFound(): ReactNode {
  return (
    <CenteredPage
      title="There is no such page"
      description="The address may be mistyped, or what it led to was renamed or deleted."
    >
      <ButtonLink href="/" className="self-center">
        Go to the dashboard
      </ButtonLink>
    </CenteredPage>
  );
}
