import type { Id } from './id.ts';
import { passiveOf, type Stage } from './stage.ts';
import type { Status } from './world.ts';

export interface Onlooker {
  id: Id;
  place: Id;
  conditions: Status[];
  watching?: Id;
}

const STEP = 5;

/**
 * The total that a furtive act must reach to get past an onlooker: passive Perception, five up or
 * down for each circumstance. The odds that an actor is shown and who really notices both use it.
 */
export function alertness(stage: Stage, onlooker: Onlooker, actor: Id, place: Id, dark: boolean): number {
  const { conditions } = onlooker;
  if (conditions.includes('senseless')) return 0;
  const distracted = conditions.includes('distracted');
  const keen = !distracted && (onlooker.watching === actor || conditions.includes('wary'));
  const helps = [keen, conditions.includes('hidden')];
  const hindrances = [distracted, conditions.includes('drowsy'), dark, onlooker.place !== place];
  const steps = helps.filter(Boolean).length - hindrances.filter(Boolean).length;
  return passiveOf(stage, onlooker.id, 'Perception') + STEP * steps;
}
