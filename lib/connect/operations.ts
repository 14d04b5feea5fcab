import { getCompletionTool } from './get-completion-tool';

export const connectOperations = [getCompletionTool];
