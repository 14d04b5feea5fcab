import { createApi } from '@/e2e/support/create-api';
import { OWNER, startProduct, WITH_OWNER } from '@/e2e/support/start-product';

/** The built server in a process of its own, on a scratch data folder, with an owner's client. */
export async function startBenchProduct(settings: Record<string, string> = {}) {
  const product = await startProduct({ ...WITH_OWNER, ...settings });
  return { ...product, key: OWNER.key, api: createApi(product.url) };
}

export type BenchProduct = Awaited<ReturnType<typeof startBenchProduct>>;
