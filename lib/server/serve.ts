import { once } from 'node:events';
import { setUpFirstOwner } from '@/lib/auth/set-up-first-owner';
import { packagePath } from '@/lib/common/package-path';
import type { Settings } from '@/lib/settings/read-settings';
import { shareApplication } from './application';
import { createHttpServer } from './create-http-server';
import { closeContext, openContext } from './open-context';
import { startApplication } from './start-application';

export async function serve(settings: Settings, { dev }: { dev: boolean }): Promise<void> {
  Object.assign(process.env, { NODE_ENV: dev ? 'development' : 'production', NEXT_TELEMETRY_DISABLED: '1' });
  const context = await openContext(settings);
  const setupLink = await setUpFirstOwner(context);
  const application = await startApplication(context);
  shareApplication(application);

  const { default: next } = await import('next');
  const pages = next({ dev, dir: packagePath(), hostname: settings.host, port: settings.port });
  await pages.prepare();

  const server = createHttpServer(settings, application, pages.getRequestHandler());
  await once(server.listen(settings.port, settings.host), 'listening');
  console.log(`Goalkeeper is running at ${settings.url}`);
  if (setupLink) console.log(`Create the first owner at ${setupLink}`);

  await Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
  server.close();
  await application.stop();
  await closeContext(context);
}
