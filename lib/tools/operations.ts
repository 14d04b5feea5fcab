export const toolOperations = [] as const;
