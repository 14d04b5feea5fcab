import { headers } from 'next/headers';
import { redirect } from 'next/navigation';
import { getApplication, type SignedInOwner } from '@/lib/server/application';

/** For server components: the signed-in owner, or a redirect to the sign-in page. */
export async function requireOwner(): Promise<SignedInOwner> {
  const requestHeaders = await headers();
  return (await getApplication().findSignedInOwner(requestHeaders)) ?? redirect('/sign-in');
}
