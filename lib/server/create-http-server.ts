import { createServer, type IncomingMessage, type RequestListener, type Server } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { CLIENT_ADDRESS_HEADER } from '@/lib/auth/create-auth';
import type { Settings } from '@/lib/settings/read-settings';
import { type Application, PATH_HEADER } from './application';

/** A proxy adds the address that it saw to the end of the list. The rest of the list is the client's own word. */
function clientAddress({ isBehindProxy }: Settings, { headers, socket }: IncomingMessage): string {
  const forwarded = isBehindProxy
    ? String(headers['x-forwarded-for'] ?? '')
        .split(',')
        .at(-1)
        ?.trim()
    : undefined;
  return forwarded || (socket.remoteAddress ?? '');
}

/** One port. The API goes straight to its router, which is several times quicker than by way of Next. */
export function createHttpServer(settings: Settings, application: Application, servePage?: RequestListener): Server {
  const serveApi = getRequestListener(application.fetch, { overrideGlobalObjects: false });
  return createServer((request, response) => {
    request.headers[CLIENT_ADDRESS_HEADER] = clientAddress(settings, request);
    request.headers[PATH_HEADER] = request.url;
    const isApi = request.url?.startsWith('/api/') && !request.url.startsWith('/api/test-goal-evaluator');
    return isApi || !servePage ? serveApi(request, response) : servePage(request, response);
  });
}
