import {
  type Action,
  type Attempt,
  atEachPerson,
  refuseUnlessInSight,
  theTarget,
} from '../../engine/action.ts';
import { believedWith } from '../../engine/beliefs.ts';
import { edges, skillCheck } from '../../engine/checks.ts';
import { disprove } from '../../engine/hearsay.ts';
import type { Id } from '../../engine/id.ts';
import { type Intent, intentKey } from '../../engine/intent.ts';
import { only, ROOM, record } from '../../engine/perception.ts';
import { DC } from '../../engine/skills.ts';
import { hasFeature, isKind, itemIs, passiveOf, sameRoom } from '../../engine/stage.ts';
import { withinReach } from '../../engine/view.ts';
import { holderOf, placeOfItem, type World } from '../../engine/world.ts';
import { cueFor } from '../../language/cue.ts';
import { itemAtHand, noMove } from '../../language/reading/clause.ts';
import { anyOf } from '../../language/reading/words.ts';
import { frisk } from '../crime/frisk.ts';
import { readIfClue, receive, study } from './handling.ts';
import { SEARCH_DEEDS } from './search-deeds.ts';

function hiddenAt(world: World, place: Id): Id[] {
  return Object.entries(world.things)
    .filter(([, { spot }]) => spot && 'place' in spot && spot.place === place && spot.hidden)
    .map(([id]) => id);
}

function rummage({ world, actor, target, success, show }: Attempt): void {
  const found = success ? hiddenAt(world, target) : [];
  for (const item of found) receive(world, actor, item);
  show({ kind: 'searched', actor: actor.id, target, found, success }, ROOM);
  for (const item of found) readIfClue(world, actor, item);
  if (!success) return;
  disprove(
    world,
    actor,
    (claim) =>
      claim.kind === 'at' &&
      claim.place === target &&
      claim.thing in world.things &&
      placeOfItem(world, claim.thing) !== target,
  );
}

/** Looking into a container is looking at what it holds. */
function examine({ world, actor, target, success, show }: Attempt): void {
  const inHand = holderOf(world, target) === actor.id;
  show({ kind: 'searched', actor: actor.id, target, found: [], success }, inHand ? only(actor.id) : ROOM);
  const inside = Object.keys(world.things).filter((item) => believedWith(actor, item) === target);
  for (const item of success ? [target, ...inside] : []) {
    const sound = !study(world, actor, item) && itemIs(world.stage, item, 'precious');
    if (sound) record(world, { kind: 'appraised', actor: actor.id, item }, only(actor.id));
  }
}

/** Rummages through a place, examines an item, or turns out somebody's pockets. */
export const search: Action<'searched' | 'appraised'> = {
  cost: 'round',
  offers: (view) => [
    ...[
      ...Object.keys(view.stage.places),
      ...Object.keys(view.stage.items).filter(
        (item) => itemIs(view.stage, item, 'precious') || isKind(view.stage, item, 'prop'),
      ),
    ].map((target): Intent => ({ verb: 'search', target })),
    ...atEachPerson(view, 'search'),
  ],
  complete: (view, intent) => (intent.target ? intent : { ...intent, target: view.self.place ?? undefined }),
  refuse(view, { target }) {
    if (target === undefined || hasFeature(view.stage, target, 'exit'))
      return { why: 'needs', what: 'place' };
    if (view.stage.cast[target]) return refuseUnlessInSight(view, target);
    const near = view.stage.places[target]
      ? sameRoom(view.stage, view.self.place, target)
      : withinReach(view, target);
    return near ? undefined : { why: 'absent', id: target };
  },
  approaches: theTarget,
  check(view, intent) {
    const target = intent.target as Id;
    const { stage, self } = view;
    const inHand = view.carrying.includes(target);
    const dc = stage.cast[target]
      ? passiveOf(stage, target, 'Sleight of Hand')
      : stage.items[target] && !inHand
        ? DC.medium
        : DC.easy;
    const secondLook = !stage.cast[target] && self.attempts[intentKey(intent)]?.success === false;
    return skillCheck(
      view,
      intent,
      stage.cast[target] ? ['Perception', 'Investigation'] : ['Investigation', 'Perception'],
      dc,
      {
        modifiers: secondLook ? [{ name: 'second look', value: 5 }] : [],
        advantage: edges({ 'in hand': inHand }),
        disadvantage: edges({ dark: view.dark.includes(self.place ?? '') }),
      },
    );
  },
  *resolve(attempt) {
    const { stage } = attempt.world;
    if (stage.cast[attempt.target]) yield* frisk(attempt);
    else if (stage.places[attempt.target]) rummage(attempt);
    else examine(attempt);
    return attempt.success;
  },

  omen: ({ intent: { target = '' } }, stage) => (target in stage.cast ? 48 : 10),
  deeds: SEARCH_DEEDS,
  words: {
    group: 'Investigate',
    label: ({ target = '' }, { stage }) =>
      target in stage.items ? '[examine] {target} closely' : '[search] {target.object}',
    command: 'search',
    senses: {
      search: {
        inquires: true,
        read(clause) {
          const { item, place, person, words, scene } = clause;
          // "Search for the key" names what is hoped for, and not where to look.
          const isSought =
            item !== undefined &&
            (anyOf('for')(words.slice(0, clause.mentions.find(({ id }) => id === item)?.from)) ||
              !withinReach(scene.view, item));
          return {
            verb: 'search',
            target:
              place ??
              (anyOf('for')(words) && !clause.listener ? undefined : person) ??
              (isSought ? undefined : itemAtHand(clause)),
          };
        },
      },
      frisk: { read: ({ person }) => (person ? { verb: 'search', target: person } : noMove('Search whom?')) },
      appraise: {
        inquires: true,
        read: (clause) => {
          const { stage } = clause.scene.view;
          const precious = clause.mentions.find(({ id }) => itemIs(stage, id, 'precious'))?.id;
          return {
            verb: 'search',
            target: itemAtHand({ ...clause, item: precious ?? clause.item ?? stage.prize }),
          };
        },
      },
    },
    cue: ({ target = '' }, { stage }) => cueFor(target in stage.cast && 'frisk', target),
  },
};
