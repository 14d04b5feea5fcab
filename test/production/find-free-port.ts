import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';

/** Below the ports that systems hand out, so that no other socket is given it while its server starts or restarts. */
export async function findFreePort() {
  const port = randomInt(20_000, 32_000);
  const server = createServer().listen(port, '127.0.0.1');
  try {
    await once(server, 'listening');
  } catch (error) {
    if (error.code === 'EADDRINUSE') return findFreePort();
    throw error;
  }
  await once(server.close(), 'close');
  return port;
}
