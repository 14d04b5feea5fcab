import { afterAll } from 'vitest';
import { startProduct } from './start-product';

/** One product for all the tests of a file. Await it at the top level. */
export async function productForFile(environment = {}) {
  const product = await startProduct(environment);
  afterAll(() => product.stop());
  return product;
}
