import type { DeedRules } from '../../engine/deed-rule.ts';
import { NOTHING_NEW } from '../../engine/deed-rule.ts';
import type { Event } from '../../engine/events.ts';
import type { Id } from '../../engine/id.ts';
import { only, record } from '../../engine/perception.ts';
import { isPlayer, itemIs } from '../../engine/stage.ts';
import type { Want } from '../../engine/wants.ts';
import type { Present, World } from '../../engine/world.ts';
import { inRoom, is } from '../../engine/world.ts';

declare module '../../engine/events.ts' {
  interface Deeds {
    /** `want` is what the one who is observed has most on their mind. */
    observed: { target?: Id; want?: string };
  }
}

const TELLING: Want['kind'][] = ['acquire', 'achieve', 'shield', 'guard', 'gossip', 'learn', 'expose'];

/** In a round when nothing happens, somebody with their eyes open still sees what people are like. */
export function observe(world: World, player: Present): void {
  const { log, round, stage } = world;
  for (let at = log.length - 1; log[at]?.round === round; at--) {
    const { deed, witnesses, glimpsers, speech } = log[at] as Event;
    const isFiller = deed.kind === 'waited' && !deed.poised && !speech;
    if (!isFiller && (witnesses.includes(player.id) || glimpsers.includes(player.id))) return;
  }
  const others = inRoom(world, player.place).filter(
    (person) => !isPlayer(stage, person.id) && !is(person, 'hidden', round),
  );
  const other = others[round % others.length];
  const isTelling = (want: Want): boolean => want.kind !== 'acquire' || itemIs(stage, want.item, 'precious');
  const want = TELLING.find((kind) => other?.wants.some((each) => each.kind === kind && isTelling(each)));
  if (!is(player, 'senseless', round))
    record(world, { kind: 'observed', actor: player.id, target: other?.id, want }, only(player.id));
}

export const OBSERVED: DeedRules<'observed'> = {
  observed: {
    traits: ['passing', 'forgettable'],
    shows: NOTHING_NEW,
    words: {
      tellings: {
        observed: [
          '{target} [seem] content to let the time go by.',
          '{target} [be] somewhere else, to judge by the face.',
        ],
        'observed.alone': [
          'Whatever is happening, it is happening in another room.',
          'Voices come faintly from elsewhere. You are missing something.',
        ],
        'observed.acquire': [
          "{target's} eyes go to {prize}, and come back innocent.",
          '{target} [be] not looking at {prize}. It is taking some effort.',
          '{target} [have] counted the ways out, twice.',
        ],
        'observed.achieve': [
          '{target} [be] waiting for something, and it is not a drink.',
          '{target} [look] at the clock, as people do who have plans for it.',
          '{target} [be] rehearsing something. The lips move.',
        ],
        'observed.shield': [
          '{target} [start] to say something, [glance] across the room, and [think] better of it.',
        ],
        'observed.guard': [
          '{target} [check] on {prize} without turning {target.their} head.',
          '{target} [know] where every hand in the room is.',
        ],
        'observed.gossip': ['{target} [be] visibly full of something, and only wants asking.'],
        'observed.learn': [
          '{target} [look] through somebody, in the manner of one reading a notice.',
          '{target} [nod] at something that has not happened yet.',
        ],
        'observed.expose': ['{target} [take] stock of every face, and yours is one.'],
      },
      variety: ({ target, want }) => [target ? want : 'alone'],
      slots: (_, { stage }) => ({ prize: stage.prize ?? 'it' }),
      salience: 'notable',
    },
  },
};
