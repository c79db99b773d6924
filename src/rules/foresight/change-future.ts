import type { Action } from '../../engine/action.ts';
import { NOTHING_NEW } from '../../engine/deed-rule.ts';
import type { Doom } from '../../engine/doom.ts';
import type { Intent } from '../../engine/intent.ts';
import { only, record, remark } from '../../engine/perception.ts';
import { request } from '../../engine/requests.ts';
import type { View } from '../../engine/view.ts';
import { wordsOf } from '../../language/reading/words.ts';
import { asSaidBy, type Perspective, type Slots } from '../../language/template.ts';
import { isAboveSuspicion, ownerIn } from '../crime/roles.ts';
import { doomPhrase } from './doom-phrase.ts';
import { bindFate, type Mishap, refuseDoom } from './fate.ts';
import { feeHint, type Medium, mediumFor, payFor, refusePower } from './powers.ts';
import { doomIn } from './read-doom.ts';

declare module '../../engine/events.ts' {
  interface Deeds {
    'ink-faded': object;
    fated: { doom: Doom };
    fulfilled: { doom: Doom };
    suffered: { mishap: Mishap };
  }
}

/** The fates that a menu lists. Typing, or the file, can bind any other. */
function likelyDooms({ stage, self }: View): Doom[] {
  const { prize: item } = stage;
  const owner = ownerIn(stage);
  return Object.keys(stage.cast).flatMap((subject): Doom[] => {
    const isHonest = isAboveSuspicion(stage, subject);
    if (subject === self.id) return item ? [{ deed: 'steal', subject, item }] : [];
    const away = Object.values(stage.places).find(({ features }) =>
      features.includes(isHonest ? 'dark' : 'exit'),
    );
    const own: Doom[] = [
      { deed: 'confess', subject },
      ...(away ? [{ deed: 'move', subject, place: away.id } as const] : []),
    ];
    if (isHonest || !owner || !item) return own;
    return [
      ...own,
      { deed: 'befriend', subject, to: owner },
      { deed: 'steal', subject, item },
      { deed: 'give', subject, item, to: owner },
    ];
  });
}

/** Anybody might be fated to do what somebody has been seen or foreseen doing. */
function declaredDooms({ stage, self }: View): Doom[] {
  const heardOf = [
    ...self.visions.flat().map(({ intent }) => intent.action),
    ...self.beliefs.map(({ claim }) => claim.kind === 'did' && claim.action),
  ];
  return Object.entries(stage.actions)
    .filter(([action, { target }]) => !target && heardOf.includes(action))
    .flatMap(([action]) =>
      Object.keys(stage.cast).map((subject): Doom => ({ deed: 'act', subject, action })),
    );
}

function doomSlots({ doom }: { doom?: Doom }, perspective: Perspective): Slots {
  return { doom: doom && doomPhrase(doom, perspective) };
}

export const changeFuture: Action<'ink-faded' | 'fated' | 'fulfilled' | 'suffered'> = {
  cost: 'round',
  quiet: true,
  offers: (view) =>
    [...likelyDooms(view), ...declaredDooms(view)].map((doom): Intent => ({ verb: 'change_future', doom })),
  refuse(view, { doom }) {
    if (view.self.charges.change_future === 0) return { why: 'fates-spent' };
    return (
      (doom ? refuseDoom(view.stage, doom) : { why: 'needs', what: 'doom' }) ??
      refusePower(view, 'change_future')
    );
  },
  *resolve({ world, actor, view, intent }) {
    const doom = intent.doom as Doom;
    remark(world, actor.id, intent.speech);
    if (!(yield* request('inscribe', { author: actor.id, doom }))) {
      record(world, { kind: 'ink-faded', actor: actor.id }, only(actor.id));
      return false;
    }
    payFor(world, actor, 'change_future', mediumFor(view, 'change_future') as Medium);
    bindFate(world, actor.id, doom);
    return true;
  },

  omen: () => 10,
  deeds: {
    'ink-faded': {
      traits: [],
      shows: NOTHING_NEW,
      words: {
        tellings: {
          'ink-faded': ['The ink will not take. Nothing is written.'],
        },
        salience: 'notable',
      },
    },
    fated: {
      traits: [],
      shows: NOTHING_NEW,
      words: {
        tellings: {
          fated: ['The ink sinks into the page, and it is written: {doom}.'],
        },
        slots: doomSlots,
        salience: 'essential',
      },
    },
    fulfilled: {
      traits: [],
      shows: NOTHING_NEW,
      words: {
        tellings: {
          fulfilled: ['As it was written, so it falls out. But the luck had to come from somewhere.'],
        },
        slots: doomSlots,
        salience: 'essential',
        recap: () => 'A fate came true: {doom}',
      },
    },
    suffered: {
      traits: [],
      shows: NOTHING_NEW,
      words: {
        tellings: {
          'suffered.purse': [
            "A seam gives in {actor's} purse, and half of what was in it finds the gaps in the floor.",
          ],
          'suffered.secret': ["{actor's} tongue slips."],
          'suffered.suspicion': [
            'For no reason that anyone could name, suspicion settles on {actor.object}.',
          ],
        },
        variety: ({ mishap }) => [mishap],
        salience: 'essential',
      },
    },
  },
  words: {
    group: 'Write a fate',
    label: '[write] a fate: {doom}',
    slots: doomSlots,
    command: ({ doom }, view) => `change the future:${doom ? ` ${doomPhrase(doom, asSaidBy(view))}` : ''}`,
    senses: {
      change_future: {
        talks: true,
        read: ({ words, speech, scene }) => {
          const start = words.findLastIndex(
            ({ text }, index) => index < 6 && /^(future|fate|destiny|prophecy)$/.test(text),
          );
          return {
            verb: 'change_future',
            doom: doomIn(speech ? wordsOf(speech) : words.slice(Math.max(1, start + 1)), scene.view),
          };
        },
      },
    },
    hint: feeHint,
  },
};
