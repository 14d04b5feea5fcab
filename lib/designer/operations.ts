export const designerOperations = [] as const;
