export const eventOperations = [] as const;
