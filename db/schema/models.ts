import type { Provider } from '@/lib/models/providers';
import type { TableKit } from '../table-kit';
import type { Parent } from './parents';

export function modelTables(kit: TableKit, _parents: Record<'agents' | 'subscribers' | 'conversations', Parent>) {
  const { table, text, integer } = kit;

  /** At most one row. It stands in place of the environment's settings. */
  const modelSettings = table('model_settings', {
    id: integer().primaryKey(),
    provider: text().$type<Provider>().notNull(),
    baseUrl: text().notNull(),
    sealedKey: text(),
    model: text().notNull(),
    judgeModel: text(),
  });

  return { modelSettings };
}
