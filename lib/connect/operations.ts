export const connectOperations = [] as const;
