import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { Client as FirstClient } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport as FirstTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { onTestFinished } from 'vitest';

const info = { name: 'test', version: '1.0.0' };

export const MCP_CLIENTS = {
  'version 1': (options) => [new FirstClient(info, options), FirstTransport],
  'version 2': (options) => [new Client(info, options), StreamableHTTPClientTransport],
  'version 2 on the 2026 protocol': (options) => [
    new Client(info, { ...options, versionNegotiation: { mode: { pin: '2026-07-28' } } }),
    StreamableHTTPClientTransport,
  ],
};

/** One of the official clients, connected until the test ends. */
export async function connectMcp(kind, url, headers, options = {}) {
  const [client, Transport] = MCP_CLIENTS[kind](options);
  await client.connect(new Transport(new URL(url), { requestInit: { headers } }));
  onTestFinished(() => client.close());

  async function call(name, input = {}) {
    const { isError = false, content, structuredContent } = await client.callTool({ name, arguments: input });
    return { isError, text: content[0].text, data: structuredContent };
  }

  return {
    client,
    call,
    tools: async () => (await client.listTools()).tools,
    async ok(name, input?) {
      const { isError, text, data } = await call(name, input);
      if (isError) throw new Error(`${name} failed: ${text}`);
      return data;
    },
  };
}
