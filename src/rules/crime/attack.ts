import { type Action, atEachPerson, refuseUnlessInSight, theTarget } from '../../engine/action.ts';
import { opposedBy, skillCheck } from '../../engine/checks.ts';
import { NOTHING_NEW } from '../../engine/deed-rule.ts';
import { entry, type Id } from '../../engine/id.ts';
import { ROOM, record } from '../../engine/perception.ts';
import { itemIs } from '../../engine/stage.ts';
import { carried } from '../../engine/view.ts';
import { carriedBy, personOf } from '../../engine/world.ts';
import { cueFor } from '../../language/cue.ts';
import { aimed } from '../../language/reading/clause.ts';
import { isBystander, speechFirst } from '../../language/wording.ts';
import { turnEveryHead } from '../stealth/notice.ts';
import { drawRetort } from '../talk/conversation.ts';
import { takeOffence } from './offence.ts';

declare module '../../engine/events.ts' {
  interface Deeds {
    brawled: { target: Id; success: boolean };
  }
}

/** Nobody dies. Win or lose, everyone looks the other way, and the loser drops what they value. */
export const attack: Action<'brawled'> = {
  cost: 'round',
  offers: (view) => atEachPerson(view, 'attack'),
  refuse: (view, { target }) => refuseUnlessInSight(view, target),
  approaches: theTarget,
  check: (view, intent) =>
    skillCheck(view, intent, ['Athletics', 'Acrobatics'], 0, {
      ...opposedBy(view, intent.target as Id, 'Athletics'),
      modifiers: carried(view, 'din') ? [{ name: 'armed', value: 2 }] : [],
    }),
  *resolve({ world, actor, target, success, show }) {
    const event = show({ kind: 'brawled', actor: actor.id, target, success }, ROOM);
    yield* drawRetort(world, event, target);
    const loser = personOf(world, success ? target : actor.id);
    const item = carriedBy(world, loser.id).find((id) => itemIs(world.stage, id, 'notable'));
    if (item) {
      entry(world.things, item).spot = { place: actor.place, hidden: false };
      record(world, { kind: 'dropped', actor: loser.id, item }, ROOM);
    }
    turnEveryHead(world, actor);
    return success;
  },

  omen: () => 65,
  deeds: {
    brawled: {
      traits: ['public', 'memorable', 'alarming'],
      shows: NOTHING_NEW,
      affects: takeOffence,
      words: {
        tellings: {
          brawled: [
            '{actor} [swing] at {target.object}, and {target} [go] down. Nobody is watching anything else now.',
          ],
          'brawled.fail': [
            '{actor} [swing] at {target.object} and [end] up on the floor. Nobody is watching anything else now.',
          ],
        },
        salience: 'essential',
        lines: speechFirst,
        retort: () => cueFor('hit'),
        remark: (deed, view) => isBystander(deed, view) && 'saw.brawl',
        afterword: { success: 'pleased' },
      },
    },
  },
  words: {
    group: 'Commotion',
    label: '[start] a brawl with {target.object}',
    command: 'attack',
    senses: { attack: { read: (clause) => aimed(clause, { verb: 'attack', target: clause.person }) } },
    cue: ({ target }) => cueFor('brawl', target),
  },
};
