import { CHART_COLORS, type Series } from '@/components/charts/series';

const PURPOSES: Series[] = [
  { key: 'agent', label: 'Agent replies', color: CHART_COLORS.indigo },
  { key: 'gate', label: 'Gate', color: CHART_COLORS.indigo },
  { key: 'auto_check', label: 'Auto-check', color: CHART_COLORS.teal },
  { key: 'evaluator', label: 'Evaluator', color: CHART_COLORS.amber },
  { key: 'action', label: 'Event actions', color: CHART_COLORS.amber },
  { key: 'designer', label: 'Designer', color: CHART_COLORS.pink },
  { key: 'tool', label: 'Custom tools', color: CHART_COLORS.sky },
  { key: 'test', label: 'Tests', color: CHART_COLORS.violet },
  { key: 'backtest', label: 'Backtests', color: CHART_COLORS.orange },
  { key: 'recheck', label: 'Checking again', color: CHART_COLORS.green },
];

/** Purposes share a colour only where one uses just the sandbox and the other just a model. */
export function purposeSeries(key: string): Series {
  return PURPOSES.find((series) => series.key === key) ?? { key, label: key, color: CHART_COLORS.grey };
}
