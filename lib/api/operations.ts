import type { z } from 'zod';
import { agentFileOperations } from '@/lib/agent-files/operations';
import { agentOperations } from '@/lib/agents/operations';
import { ownerOperations } from '@/lib/auth/operations';
import { backtestCheck } from '@/lib/backtest/backtest-check';
import { caseOperations } from '@/lib/cases/operations';
import { chatOperations } from '@/lib/chat/operations';
import { checkOperations } from '@/lib/checks/operations';
import { getCompletionTool } from '@/lib/connect/get-completion-tool';
import { getCodeContract } from '@/lib/contract/get-code-contract';
import { conversationOperations } from '@/lib/conversations/operations';
import { designerOperations } from '@/lib/designer/operations';
import { goalActionOperations } from '@/lib/events/goal-action-operations';
import { eventOperations } from '@/lib/events/operations';
import { exampleOperations } from '@/lib/examples/operations';
import { historyOperations } from '@/lib/history/operations';
import { importOperations } from '@/lib/imports/operations';
import { keyOperations } from '@/lib/keys/operations';
import { knowledgeOperations } from '@/lib/knowledge/operations';
import { watchAgent } from '@/lib/live/watch-agent';
import { memoryOperations } from '@/lib/memory/operations';
import { modelOperations } from '@/lib/models/operations';
import { noteOperations } from '@/lib/notes/operations';
import { overviewOperations } from '@/lib/overview/operations';
import { progressOperations } from '@/lib/progress/operations';
import { goalOperations } from '@/lib/purpose/goal-operations';
import { purposeOperations } from '@/lib/purpose/operations';
import { runOperations } from '@/lib/runs/operations';
import { addSampleAgent } from '@/lib/sample/add-sample-agent';
import { secretOperations } from '@/lib/secrets/operations';
import { sessionOperations } from '@/lib/sessions/operations';
import { skillOperations } from '@/lib/skills/operations';
import { subscriberOperations } from '@/lib/subscribers/operations';
import { toolOperations } from '@/lib/tools/operations';
import { usageOperations } from '@/lib/usage/operations';

/** The operations, under the chapters of the API reference. */
export const operationGroups = {
  Runtime: [...progressOperations, getCompletionTool, ...memoryOperations],
  Agents: [...agentOperations, addSampleAgent, ...agentFileOperations, ...exampleOperations, watchAgent],
  Purpose: [...purposeOperations, ...goalOperations, ...historyOperations],
  Checks: [...checkOperations, getCodeContract, ...runOperations, ...caseOperations, backtestCheck],
  Designer: designerOperations,
  Events: [...eventOperations, ...goalActionOperations],
  Tools: [...toolOperations, ...secretOperations, ...knowledgeOperations, ...noteOperations],
  Subscribers: subscriberOperations,
  Imports: importOperations,
  Conversations: [...conversationOperations, ...chatOperations],
  Sessions: [...sessionOperations, ...skillOperations],
  Reports: [...overviewOperations, ...usageOperations],
  Models: modelOperations,
  'Keys and team': [...keyOperations, ...ownerOperations],
};

/** All that the product can be asked to do. REST, OpenAPI, MCP and the clients are made from this list. */
export const operations = Object.values(operationGroups).flat();

type OperationsByName = { [Each in (typeof operations)[number] as Each['name']]: Each };

export type OperationName = keyof OperationsByName;
export type InputOf<Name extends OperationName> = z.input<OperationsByName[Name]['input']>;
export type OutputOf<Name extends OperationName> = z.output<OperationsByName[Name]['output']>;
