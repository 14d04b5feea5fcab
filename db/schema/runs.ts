import type { TableKit } from '../table-kit';
import type { Parent } from './parents';

export function runTables(_kit: TableKit, _parents: Record<'agents' | 'subscribers' | 'conversations', Parent>) {
  return {};
}
