import { serveEngine } from '../worker/serve-engine';

// A worker whose engine ends its own thread when the code says `die`, as no real code is known to manage.
await serveEngine(async () => ({
  start: ({ code }) => (code === 'die' ? process.exit(1) : { returned: code }),
  resume: () => undefined,
  findSyntaxError: () => undefined,
  isSpent: () => false,
}));
