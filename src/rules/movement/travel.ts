import { forget } from '../../engine/beliefs.ts';
import { locates } from '../../engine/claims.ts';
import { type DeedRules, NOTHING_NEW } from '../../engine/deed-rule.ts';
import type { Id } from '../../engine/id.ts';
import { lookAround } from '../../engine/noticing.ts';
import { only, record } from '../../engine/perception.ts';
import { sameRoom } from '../../engine/stage.ts';
import type { Person, Present, World } from '../../engine/world.ts';
import { inRoom } from '../../engine/world.ts';
import { speechFirst } from '../../language/wording.ts';
import { describeSurroundings } from '../common/describe.ts';
import { remarkOnArrival } from '../crime/roles.ts';

declare module '../../engine/events.ts' {
  interface Deeds {
    entered: { place: Id };
    moved: { from: Id; to: Id };
    left: { overWall: boolean };
  }
}

export function walk(world: World, person: Present, to: Id, show = record.bind(null, world)): void {
  const from = person.place;
  person.place = to;
  person.watching = undefined;
  person.conditions.hidden = undefined;
  show({ kind: 'moved', actor: person.id, from, to }, { to: 'room', also: from });
  lookAround(world, person);
  for (const follower of inRoom(world, from)) {
    const { watching } = follower;
    if (!watching?.follows || watching.target !== person.id || sameRoom(world.stage, from, to)) continue;
    walk(world, follower, to, (deed) => record(world, deed, only(follower.id)));
    follower.watching = watching;
    follower.conditions.hidden = watching.until;
  }
}

export function depart(person: Person, how: NonNullable<Person['gone']>): void {
  person.gone = how;
  person.place = null;
}

export const TRAVEL_DEEDS: DeedRules<'entered' | 'moved' | 'left'> = {
  entered: {
    traits: ['public'],
    shows: ({ actor, place }) => [{ kind: 'at', thing: actor, place }],
    words: {
      tellings: {
        entered: ['{actor} [arrive].'],
      },
      salience: 'essential',
      remark: ({ actor }, { stage }) => remarkOnArrival(stage, actor),
    },
  },
  moved: {
    traits: ['public'],
    shows: ({ actor, to }) => [{ kind: 'at', thing: actor, place: to }],
    words: {
      tellings: {
        moved: ['{actor} [go] over to {to}.', '{actor} [drift] across to {to}.', '{actor} [move] to {to}.'],
        'moved.away': ['{actor} [head] off to {to}.', '{actor} [disappear] in the direction of {to}.'],
        'moved.back': ['{actor} [come] in from {from}.', '{actor} [turn] up from {from}.'],
        'moved.along': ['{actor} [come] too.'],
        'moved.you': ['You make your way to {to}.', 'You head for {to}.'],
      },
      variety({ actor, from, to }, { stage, self, round }) {
        if (actor === self.id || sameRoom(stage, from, to)) return [];
        if (!sameRoom(stage, self.place, to)) return ['away'];
        const cameTheSameWay = self.recent.some(
          ({ round: when, deed }) =>
            when >= round - 1 &&
            deed.kind === 'moved' &&
            deed.actor === self.id &&
            sameRoom(stage, deed.from, from),
        );
        return [cameTheSameWay ? 'along' : 'back'];
      },
      // Who is in the room decides the odds, so comings and goings are never left out.
      salience: 'essential',
      lines: (telling, { deed }, view) =>
        deed.actor === view.self.id
          ? [...telling.sentence, { text: describeSurroundings(view) }]
          : // Words said on setting out are not for those at the other end.
            sameRoom(view.stage, view.self.place, deed.to) && !sameRoom(view.stage, deed.from, deed.to)
            ? telling.sentence
            : speechFirst(telling),
    },
  },
  left: {
    traits: ['public'],
    shows: NOTHING_NEW,
    affects: ({ actor }, witness) => forget(witness, ({ claim }) => locates(claim) === actor),
    words: {
      tellings: {
        left: ['{actor} [leave], and [do] not come back.'],
        'left.wall': ['A handhold, a heave, and {actor} [be] over the side and gone.'],
      },
      variety: ({ overWall }) => [overWall && 'wall'],
      salience: 'essential',
      lines: speechFirst,
      recap: () => '{actor} left',
    },
  },
};
