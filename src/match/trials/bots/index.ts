import { pick } from '../../../engine/chance.ts';
import type { Entrant } from '../observation.ts';
import { CAREFUL } from './careful.ts';
import { botWith } from './memory.ts';
import { RECKLESS } from './reckless.ts';

export type TrialBotName = 'careful' | 'reckless' | 'random';

/** Each call makes a bot for one run. The random one draws from the run's seed, so that it can be repeated. */
export const TRIAL_BOTS: Record<TrialBotName, (seed: number) => Entrant> = {
  careful: () => botWith((memory) => CAREFUL[memory.now.trial](memory)),
  reckless: () => botWith((memory) => RECKLESS[memory.now.trial](memory)),
  random: (seed) => botWith(({ commands, now }) => pick(commands, seed, 'random bot', now.step)),
};
