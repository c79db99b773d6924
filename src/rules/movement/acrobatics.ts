import type { Action } from '../../engine/action.ts';
import { edges, skillCheck } from '../../engine/checks.ts';
import { NOTHING_NEW } from '../../engine/deed-rule.ts';
import { ROOM } from '../../engine/perception.ts';
import { DC } from '../../engine/skills.ts';
import { hasFeature, serverOf } from '../../engine/stage.ts';
import type { View } from '../../engine/view.ts';
import { firstTime, inRoom, shiftTrust } from '../../engine/world.ts';
import { cueFor } from '../../language/cue.ts';
import { isBystander, speechFirst } from '../../language/wording.ts';
import { pay } from '../items/handling.ts';
import { turnEveryHead } from '../stealth/notice.ts';
import { depart } from './travel.ts';

declare module '../../engine/events.ts' {
  interface Deeds {
    tumbled: { success: boolean };
  }
}

const TIP = 2;

export function isOverTheWall({ stage, self }: View): boolean {
  return hasFeature(stage, self.place, 'wall');
}

/** Beside a wall it is a way out that nobody indoors sees. Anywhere else it is a show. */
export const acrobatics: Action<'tumbled'> = {
  cost: 'round',
  precedence: () => 1,
  offers: () => [{ verb: 'acrobatics' }],
  check: (view, intent) =>
    skillCheck(view, intent, ['Acrobatics', 'Athletics'], isOverTheWall(view) ? DC.easy : DC.medium, {
      disadvantage: edges({
        wary: view.others.some((face) => face.conditions.includes('wary')) && !isOverTheWall(view),
      }),
    }),
  resolve({ world, actor, view, success, show }) {
    if (success && isOverTheWall(view)) {
      show({ kind: 'left', actor: actor.id, overWall: true }, ROOM);
      depart(actor, 'left');
      return true;
    }
    show({ kind: 'tumbled', actor: actor.id, success }, ROOM);
    const server = inRoom(world, actor.place).find(
      ({ id }) => id === serverOf(world.stage) && id !== actor.id,
    );
    if (success) turnEveryHead(world, actor);
    if (server && !success) shiftTrust(server, actor.id, -1);
    if (server && success && firstTime(server, `tipped ${actor.id}`)) pay(world, server, actor, TIP);
    return success;
  },

  omen: () => 10,
  deeds: {
    tumbled: {
      traits: ['public', 'memorable', 'loud'],
      shows: NOTHING_NEW,
      words: {
        tellings: {
          tumbled: ['{actor} [go] heels over head and [land] like a cat. Nobody can look at anything else.'],
          'tumbled.fail': ['{actor} [leave] the ground with confidence and [return] to it without.'],
        },
        salience: 'notable',
        lines: speechFirst,
        roll: 'tumble',
        remark: (deed, view) => isBystander(deed, view) && deed.success && 'saw.din',
        afterword: { failure: 'flop' },
      },
    },
  },
  words: {
    group: 'Commotion',
    label: '[put] on a tumbling show',
    ownLabel: (_, view) => (isOverTheWall(view) ? 'leave over the wall' : undefined),
    command: 'acrobatics',
    senses: { acrobatics: { read: () => ({ verb: 'acrobatics' }) } },
    cue: () => cueFor('din'),
  },
};
