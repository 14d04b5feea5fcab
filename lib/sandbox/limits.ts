const KB = 1024;
const MB = 1024 * KB;

export const MAX_CODE_BYTES = 256 * KB;
export const MAX_ADDED_MEMORY_BYTES = 128 * MB;
export const MAX_CALLS = 50;
export const MAX_FETCHED_BYTES = 5 * MB;
export const MAX_LOG_BYTES = 64 * KB;
