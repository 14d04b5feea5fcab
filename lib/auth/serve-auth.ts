import type { Context as RequestContext } from 'hono';
import { readJsonBody } from '@/lib/api/read-input';
import { type Auth, CLIENT_ADDRESS_HEADER } from './create-auth';

/** Of better-auth's many routes, those that the pages use. */
export const AUTH_ROUTES = ['sign-in/email', 'sign-out', 'change-password'];

/** The body is read here, because better-auth would read one of any size. */
export async function serveAuth(auth: Auth, http: RequestContext): Promise<Response> {
  const { req } = http;
  // The whole list is as the client sent it. Only a header read by name has what the server set.
  const address = req.header(CLIENT_ADDRESS_HEADER) ?? '';
  const headers = { ...req.header(), [CLIENT_ADDRESS_HEADER]: address };
  const body = JSON.stringify(await readJsonBody(http));
  return auth.handler(new Request(req.url, { method: 'POST', headers, body }));
}
