import { learn } from '../beliefs.ts';
import { edges, skillCheck } from '../checks.ts';
import { only, ROOM, record } from '../perception.ts';
import { DC } from '../skills.ts';
import { type ItemKind, isKind, passiveOf } from '../stage.ts';
import { type Attempt, atEachPerson, refuseUnlessInSight, type Verb } from '../verb.ts';
import { carriedBy, inRoom, is } from '../world.ts';

const WATCH_ROUNDS = 5;
const TELLTALES: ItemKind[] = ['treasure', 'key', 'picks'];

function spotTheHidden({ world, actor, roll }: Attempt): void {
  for (const other of inRoom(world, actor.place)) {
    if (other === actor || !is(other, 'hidden', world.round)) continue;
    if ((roll?.total ?? 0) < passiveOf(world.stage, other.id, 'Stealth')) continue;
    other.conditions.hidden = undefined;
    record(world, { kind: 'spotted', actor: actor.id, target: other.id }, ROOM);
  }
}

/** A sharp eye tells a key or a treasure by the hang of a pocket. */
function spotBulges({ world, actor, intent, roll }: Attempt): void {
  for (const other of inRoom(world, actor.place)) {
    if (other === actor || (intent.target ?? other.id) !== other.id) continue;
    if ((roll?.total ?? 0) < passiveOf(world.stage, other.id, 'Sleight of Hand') + 2) continue;
    for (const item of carriedBy(world, other.id)) {
      if (!TELLTALES.some((kind) => isKind(world.stage, item, kind))) continue;
      const claim = { kind: 'has', who: other.id, item } as const;
      learn(actor, claim, { how: 'saw' }, world.round);
      record(world, { kind: 'learnt', actor: actor.id, claim }, only(actor.id));
    }
  }
}

/** Keeps an eye on somebody for a while. They can tell only if the roll fails. */
export const detect: Verb = {
  cost: 'round',
  quiet: true,
  offers: (view) => [{ verb: 'detect' }, ...atEachPerson(view, 'detect')],
  complete: (view, intent) =>
    view.stage.cast[intent.target ?? ''] ? intent : { ...intent, target: undefined },
  refuse: (view, { target }) => (target ? refuseUnlessInSight(view, target) : undefined),
  check: (view, intent) =>
    skillCheck(
      view,
      intent,
      ['Perception'],
      intent.target ? passiveOf(view.stage, intent.target, 'Perception') + 2 : DC.easy,
      {
        advantage: edges({ hidden: is(view.self, 'hidden', view.round) }),
        disadvantage: edges({ dark: view.dark.includes(view.self.place ?? '') }),
      },
    ),
  resolve(attempt) {
    const { world, actor, intent, success, show } = attempt;
    const { target } = intent;
    const openly = !success && target !== undefined;
    if (openly) actor.conditions.hidden = undefined;
    actor.conditions.distracted = undefined;
    if (target) actor.watching = { target, openly, until: world.round + WATCH_ROUNDS };
    show({ kind: 'watched', actor: actor.id, target, success }, openly ? ROOM : only(actor.id));
    if (success) spotTheHidden(attempt);
    if (success) spotBulges(attempt);
    return success;
  },
};
