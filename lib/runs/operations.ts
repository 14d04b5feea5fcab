export const runOperations = [] as const;
