import { type Action, type Attempt, atEachPerson, refuseUnlessInSight } from '../../engine/action.ts';
import { learn } from '../../engine/beliefs.ts';
import { edges, skillCheck } from '../../engine/checks.ts';
import { NOTHING_NEW } from '../../engine/deed-rule.ts';
import type { Id } from '../../engine/id.ts';
import { only, ROOM, record } from '../../engine/perception.ts';
import { DC } from '../../engine/skills.ts';
import { isKind, isPlayer, itemIs, passiveOf } from '../../engine/stage.ts';
import { carriedBy, inRoom, is } from '../../engine/world.ts';
import { spelt } from '../../language/commands.ts';
import { failed } from '../../language/wording.ts';

declare module '../../engine/events.ts' {
  interface Deeds {
    watched: { target?: Id; success: boolean };
    spotted: { target: Id };
  }
}

const WATCH_ROUNDS = 5;

function spotTheHidden({ world, actor, roll }: Attempt): void {
  for (const other of inRoom(world, actor.place)) {
    if (other === actor || !is(other, 'hidden', world.round)) continue;
    if ((roll?.total ?? 0) < passiveOf(world.stage, other.id, 'Stealth')) continue;
    other.conditions.hidden = undefined;
    record(world, { kind: 'spotted', actor: actor.id, target: other.id }, ROOM);
  }
}

/** A sharp eye tells a key, or anything of note, by the hang of a pocket. */
function spotBulges({ world, actor, intent, roll }: Attempt): void {
  for (const other of inRoom(world, actor.place)) {
    if (other === actor || (intent.target ?? other.id) !== other.id) continue;
    if ((roll?.total ?? 0) < passiveOf(world.stage, other.id, 'Sleight of Hand') + 2) continue;
    for (const item of carriedBy(world, other.id)) {
      if (!itemIs(world.stage, item, 'notable') && !isKind(world.stage, item, 'picks')) continue;
      const claim = { kind: 'has', who: other.id, item } as const;
      learn(actor, claim, { how: 'saw' }, world.round);
      record(world, { kind: 'learnt', actor: actor.id, claim }, only(actor.id));
    }
  }
}

/** Keeps an eye on somebody for a while. They can tell only if the roll fails. */
export const detect: Action<'watched' | 'spotted'> = {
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
    if (target)
      actor.watching = {
        target,
        openly,
        until: success && isPlayer(world.stage, actor.id) ? world.stage.rounds : world.round + WATCH_ROUNDS,
      };
    show({ kind: 'watched', actor: actor.id, target, success }, openly ? ROOM : only(actor.id));
    if (success) spotTheHidden(attempt);
    if (success) spotBulges(attempt);
    return success;
  },

  omen: () => 10,
  deeds: {
    watched: {
      traits: [],
      shows: NOTHING_NEW,
      words: {
        tellings: {
          'watched.you': [
            'You settle where you can watch {target.object} without seeming to. Until you move, nothing {target.they} [do] here will get past you.',
          ],
          'watched.fail': ['{actor} [keep] an eye on {target.object}, and [make] no secret of it.'],
          'watched.fail.you': [
            'You keep an eye on {target.object}, but {target} [notice], and will be careful.',
          ],
          'watched.room.you': ['You take in the room, corner by corner.'],
          'watched.room.fail.you': ['You peer about, and notice nothing.'],
        },
        variety: (deed) => [!deed.target && 'room', failed(deed)],
        salience: 'notable',
        roll: 'watch',
      },
    },
    spotted: {
      traits: [],
      shows: NOTHING_NEW,
      words: {
        tellings: {
          spotted: ['{actor} [spot] {target.object} lurking in the shadows.'],
        },
        salience: 'notable',
      },
    },
  },
  words: {
    group: 'Investigate',
    label: ({ target }) => (target ? '[keep] an eye on {target.object}' : '[watch] the room'),
    command: (intent, view) => spelt(intent.target ? 'watch' : 'watch the room', intent, view),
    senses: { detect: { inquires: true, read: ({ person }) => ({ verb: 'detect', target: person }) } },
  },
};
