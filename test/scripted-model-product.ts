import { afterAll, beforeEach } from 'vitest';
import { productForFile } from './product-for-file';
import { startScriptedModel } from './scripted-model';

/** One product for a file, connected to a scripted model whose script starts empty in each test. */
export async function productWithModel() {
  const model = await startScriptedModel();
  afterAll(model.stop);
  beforeEach(model.reset);
  const product = await productForFile(model.environment);

  async function createAgent(purpose = {}) {
    const agent = await product.createAgent(purpose);
    const conversation = (id) => `${agent.base}/conversations/${id}`;
    return {
      ...agent,
      conversation,
      chat: (message, who = {}) => product.ok('POST', `${agent.base}/chat`, { message, ...who }),
      transcript: async (id) =>
        (await product.ok('GET', `${conversation(id)}/messages`)).items.map((item) => item.message),
    };
  }

  return { ...product, createAgent, model };
}

/** The events in the text of a streamed reply. */
export const parseEvents = (text) => [...text.matchAll(/^data: (.*)$/gm)].map(([, data]) => JSON.parse(data));
