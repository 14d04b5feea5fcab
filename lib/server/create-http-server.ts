import { createServer, type RequestListener, type Server } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { type Application, PATH_HEADER } from './application';

/** One port. The API goes straight to its router, which is several times quicker than by way of Next. */
export function createHttpServer(application: Application, servePage?: RequestListener): Server {
  const serveApi = getRequestListener(application.fetch, { overrideGlobalObjects: false });
  return createServer((request, response) => {
    request.headers[PATH_HEADER] = request.url;
    const isApi = request.url?.startsWith('/api/') && !request.url.startsWith('/api/test-goal-evaluator');
    return isApi || !servePage ? serveApi(request, response) : servePage(request, response);
  });
}
