import { createRouter } from '@/lib/api/create-router';
import { toRefusal } from '@/lib/api/to-refusal';
import { createAuth } from '@/lib/auth/create-auth';
import type { Context } from '@/lib/common/context';
import type { Application } from './application';
import { startBackgroundWork } from './background-work';

export async function startApplication(context: Context): Promise<Application> {
  const auth = createAuth(context);
  return {
    fetch: createRouter(context, auth).fetch,
    async findSignedInOwner(headers) {
      const signIn = await auth.api.getSession({ headers, query: { disableRefresh: true } }).catch((error: unknown) => {
        // Next would print the error whole, with the query's parameters.
        throw new Error(toRefusal(context, error).message);
      });
      return signIn ? { id: signIn.user.id, name: signIn.user.name, email: signIn.user.email } : undefined;
    },
    stop: await startBackgroundWork(context),
  };
}
