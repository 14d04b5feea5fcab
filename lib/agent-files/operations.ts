export const agentFileOperations = [] as const;
