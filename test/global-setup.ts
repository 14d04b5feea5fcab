import { buildSandbox } from '../scripts/build-sandbox';

export default async function setup() {
  await buildSandbox();
}
