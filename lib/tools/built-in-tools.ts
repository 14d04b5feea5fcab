import { calculate } from './built-in/calculate';
import { getUserMemory, saveMemory, searchMemory, setUserMemory } from './built-in/memory-tools';
import { queryKnowledgeGraph } from './built-in/query-knowledge-graph';
import { webFetch } from './built-in/web-fetch';
import { webSearch } from './built-in/web-search';
import type { BuiltInTool } from './built-in-tool';

/** The one list behind `ctx.tools`, the built-in agent's tools and the Tools page. */
export const BUILT_IN_TOOLS: BuiltInTool[] = [
  getUserMemory,
  searchMemory,
  queryKnowledgeGraph,
  webSearch,
  webFetch,
  calculate,
  setUserMemory,
  saveMemory,
];
