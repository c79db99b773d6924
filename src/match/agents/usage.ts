import type { Usage } from '../../minds/mind.ts';

const COMPACT = new Intl.NumberFormat('en', { notation: 'compact' });

export function usageText({ calls, cap, tokens }: Usage): string {
  return `${calls}/${cap} calls, ${COMPACT.format(tokens).toLowerCase()} tokens`;
}
