export const sessionOperations = [] as const;
