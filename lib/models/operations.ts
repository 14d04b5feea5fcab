export const modelOperations = [] as const;
