import { listConversations } from './list-conversations';
import { listMessages } from './list-messages';
import { recordTurn } from './record-turn';

export const conversationOperations = [recordTurn, listConversations, listMessages];
