import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

/** A loopback stand-in for an outside service. `answer(request)` returns `{ status?, headers?, json?, body? }`. */
export async function startService(answer) {
  const requests = [];
  const server = createServer(async (incoming, response) => {
    const { method, headers } = incoming;
    const request = { method, headers, url: new URL(incoming.url, 'http://service'), body: await text(incoming) };
    requests.push(request);
    const reply = await answer(request);
    response.writeHead(reply.status ?? 200, { 'content-type': 'application/json', ...reply.headers });
    response.end(reply.body ?? JSON.stringify(reply.json ?? {}));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${server.address().port}`;
  return { host, url: `http://${host}`, requests, stop: () => server.close().closeAllConnections() };
}
