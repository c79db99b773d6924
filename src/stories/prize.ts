import type { Id } from '../engine/id.ts';
import type { Scenario } from './scenario.ts';

export function prizeIn({ setting }: Scenario): Id | undefined {
  return setting.prize ?? Object.keys(setting.items).find((id) => setting.items[id]?.kind === 'treasure');
}
