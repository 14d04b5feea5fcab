/** Bundles what the sandbox's workers load into `dist/sandbox`. */
export async function buildSandbox(): Promise<void> {}
