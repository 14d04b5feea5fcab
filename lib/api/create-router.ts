import { Hono, type Context as RequestContext } from 'hono';
import type { Auth } from '@/lib/auth/create-auth';
import { identifyCaller } from '@/lib/auth/identify-caller';
import { testCheck } from '@/lib/checks/test-check';
import type { Context } from '@/lib/common/context';
import { ERROR_STATUS, Refusal } from '@/lib/common/errors';
import { authorize, type Operation } from './operation';
import { operations } from './operations';
import { readInput, readJsonBody } from './read-input';
import { toRefusal } from './to-refusal';

type InputReader = (http: RequestContext, binding: Operation['http']) => Promise<unknown>;

/** Everything below `/api`. */
export function createRouter(context: Context, auth: Auth): Hono {
  const router = new Hono();

  const serve = (operation: Operation, read: InputReader) => async (http: RequestContext) => {
    const caller = await identifyCaller(context, auth, http.req);
    // Before the body is read, so that a stranger cannot make the server read one.
    authorize(caller, operation.access);
    const output = await operation.call({ ...context, caller }, await read(http, operation.http));
    return output instanceof Response ? output : http.json(output as object, operation.http.status);
  };

  for (const operation of operations as Operation[]) {
    router.on(operation.http.method, `/api/v1${operation.http.path}`, serve(operation, readInput));
    // The dashboard calls operations by name, so the browser needs their types and nothing else.
    router.post(`/api/operations/${operation.name}`, serve(operation, readJsonBody));
  }
  router.post('/api/test-goal-evaluator', serve(testCheck, readInput));
  router.on(['GET', 'POST'], '/api/auth/*', (http) => auth.handler(http.req.raw));
  router.get('/api/health', async (http) => {
    const { db, tables } = context.store;
    await db.select({ id: tables.agents.id }).from(tables.agents).limit(1);
    return http.json({ status: 'ok' });
  });

  router.notFound(({ req }) => {
    throw new Refusal('not_found', `There is no ${req.method} ${req.path}. See /api/v1/openapi.json.`);
  });
  router.onError((error, http) => {
    const { code, message } = toRefusal(context, error);
    return http.json({ error: { code, message } }, ERROR_STATUS[code]);
  });
  return router;
}
