import type { Claim } from '../../engine/claims.ts';
import { type DeedRules, NOTHING_NEW } from '../../engine/deed-rule.ts';
import { entry, type Id } from '../../engine/id.ts';
import { isKind } from '../../engine/stage.ts';
import { cueFor } from '../../language/cue.ts';
import { isBystander, speechFirst, toned } from '../../language/wording.ts';
import { takeOffence } from '../crime/offence.ts';

declare module '../../engine/events.ts' {
  interface Deeds {
    clanged: { item: Id; success: boolean };
    doused: { item: Id; place: Id; success: boolean };
    darkened: { place: Id };
    dosed: { target: Id; item: Id; success: boolean };
    locked: { item: Id };
    learnt: { claim: Claim; item?: Id };
  }
}

export type UseDeed = 'clanged' | 'doused' | 'darkened' | 'dosed' | 'locked' | 'learnt';

export const USE_DEEDS: DeedRules<UseDeed> = {
  clanged: {
    traits: ['public', 'memorable', 'loud'],
    shows: NOTHING_NEW,
    words: {
      tellings: {
        clanged: ['{actor} [make] a fearful din with {item}. Every head turns, and stays turned.'],
        'clanged.fail': ['{actor} [swing] {item} and [get] a dull clonk. Nobody looks up.'],
      },
      salience: 'essential',
      lines: speechFirst,
      roll: 'bang',
      remark: (deed, view) => isBystander(deed, view) && deed.success && 'saw.din',
      afterword: { failure: 'flop' },
    },
  },
  doused: {
    traits: ['furtive', 'memorable'],
    shows: NOTHING_NEW,
    affects: takeOffence,
    words: {
      tellings: {
        doused: ['{actor} [lean] past {item} and [breathe] out.'],
        'doused.fail': ['{actor} [puff] at {item}. The flame ducks, and comes back up brighter.'],
      },
      salience: 'notable',
      roll: 'put out',
    },
  },
  darkened: {
    traits: ['public'],
    shows: NOTHING_NEW,
    words: {
      tellings: {
        darkened: ['Darkness drops over {place}. It will be a while before anyone finds a match.'],
      },
      salience: 'essential',
      remark: () => 'saw.dark',
    },
  },
  dosed: {
    traits: ['furtive', 'memorable'],
    shows: NOTHING_NEW,
    affects: takeOffence,
    words: {
      tellings: {
        dosed: ["{actor} [slip] {item} into {target's} drink. Soon {target} [be] yawning."],
        'dosed.fail': ["{actor} [be] left holding {item} over {target's} drink, like a garnish."],
      },
      salience: 'essential',
      roll: 'drug',
      recap: ({ success }) => success && '{actor} drugged {target.object}',
      retort: () => cueFor('caught.mug'),
    },
  },
  locked: {
    traits: [],
    shows: NOTHING_NEW,
    affects(deed, witness) {
      witness.seenOpen = witness.seenOpen.filter((item) => item !== deed.item);
    },
    words: {
      tellings: {
        locked: ['{actor} [shut] {item}, and the lock clicks.'],
      },
      salience: 'essential',
    },
  },
  learnt: {
    traits: [],
    shows: NOTHING_NEW,
    words: {
      tellings: {
        learnt: ['You learn that {claim}.'],
        'learnt.item': ['From {item} you learn that {claim}.'],
      },
      variety: ({ item }) => [item && 'item'],
      salience: 'notable',
      lines(telling, { deed: { item = '' } }, { stage }) {
        const reading = isKind(stage, item, 'clue') ? [{ text: entry(stage.items, item).description }] : [];
        return [...reading, ...toned('learnt')(telling)];
      },
    },
  },
};
