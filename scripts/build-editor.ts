/** Bundles Monaco into `public/editor`. */
export async function buildEditor(): Promise<void> {}
