import { believedWith, learn } from '../../engine/beliefs.ts';
import { chance } from '../../engine/chance.ts';
import type { Id } from '../../engine/id.ts';
import { HOUSE, record } from '../../engine/perception.ts';
import { best } from '../../engine/ranking.ts';
import { isKind, isPlayer } from '../../engine/stage.ts';
import { type Present, trustIn, type World } from '../../engine/world.ts';
import { charges, gravityOf } from './charges.ts';
import { guardOf } from './guarding.ts';

/** With no witness to go on, a keeper blames whoever they thought worst of, or whoever stood nearest. */
function guessCulprit(world: World, keeper: Present, item: Id): void {
  const held = charges(world.stage, keeper);
  if (held.some(({ claim }) => claim.kind === 'took')) return;
  const suspects = Object.values(world.stage.cast).filter(({ id, role }) => !role && id !== keeper.id);
  const suspect = best(suspects, ({ id }) => {
    const rumours = held.reduce(
      (total, { claim }) => total + (claim.who === id ? gravityOf(world.stage, claim) : 0),
      0,
    );
    const nearby = Number(believedWith(keeper, id) === keeper.place);
    return rumours + nearby - trustIn(keeper, id) + chance(world.seed, 'guess', id);
  });
  if (suspect) learn(keeper, { kind: 'took', who: suspect.id, item }, { how: 'guessed' }, world.round);
}

/** A keeper who misses a treasure raises the alarm. */
export function raiseAlarm(world: World, person: Present, item: Id): void {
  const minding =
    guardOf(world.stage, person, item) !== undefined || world.stage.cast[person.id]?.role === 'host';
  if (!minding || !isKind(world.stage, item, 'treasure') || isPlayer(world.stage, person.id)) return;
  guessCulprit(world, person, item);
  record(world, { kind: 'alarmed', actor: person.id, item }, HOUSE);
}
