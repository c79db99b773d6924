import { type Action, refuseUnlessInSight } from '../../engine/action.ts';
import { NOTHING_NEW } from '../../engine/deed-rule.ts';
import type { Vision } from '../../engine/events.ts';
import type { Id } from '../../engine/id.ts';
import { only, record, remark } from '../../engine/perception.ts';
import { request } from '../../engine/requests.ts';
import { personOf } from '../../engine/world.ts';
import { suspectFrom } from '../crime/charges.ts';
import { feeHint, isForSeer, type Medium, mediumFor, payFor, refusePower } from './powers.ts';
import { visionLines } from './visions.ts';

declare module '../../engine/events.ts' {
  interface Deeds {
    foresaw: { client: Id; visions: Vision[] };
    'gaze-failed': object;
  }
}

/** A target is somebody with whom the vision is shared. */
export const seeFuture: Action<'foresaw' | 'gaze-failed'> = {
  cost: 'round',
  quiet: true,
  offers: () => [{ verb: 'see_future' }],
  refuse: (view, { target }) =>
    refusePower(view, 'see_future') ?? (target ? refuseUnlessInSight(view, target) : undefined),
  *resolve({ world, actor, view, intent, target: client }) {
    const medium = mediumFor(view, 'see_future') as Medium;
    remark(world, actor.id, intent.speech);
    // Paid for first, because the payment is part of the night that is about to be foreseen.
    payFor(world, actor, 'see_future', medium);
    const visions = yield* request('vision', { seer: medium.seer, client });
    if (!visions) {
      record(world, { kind: 'gaze-failed', actor: medium.seer }, only(actor.id, client));
      return false;
    }
    for (const id of new Set([actor.id, client])) {
      personOf(world, id).visions.push(visions);
      suspectFrom(world, personOf(world, id), visions);
    }
    record(world, { kind: 'foresaw', actor: medium.seer, client, visions }, only(actor.id, client));
    return true;
  },

  omen: () => 10,
  deeds: {
    foresaw: {
      traits: [],
      shows: NOTHING_NEW,
      words: {
        tellings: {
          foresaw: [
            "{actor's} eyes go the colour of candle smoke, and {actor.they} [tell] you what will be, unless somebody interferes.",
          ],
          'foresaw.you': ['The room thins like smoke, and you see what will be, unless somebody interferes.'],
        },
        salience: 'essential',
        lines: ({ sentence }, { deed }, view) => [...sentence, ...visionLines(deed.visions, view)],
      },
    },
    'gaze-failed': {
      traits: [],
      shows: NOTHING_NEW,
      words: {
        tellings: {
          'gaze-failed': ['{actor} [gaze], but the vision will not come.'],
        },
        salience: 'notable',
      },
    },
  },
  words: {
    group: 'Minds and visions',
    label: '[see] the future',
    command: 'see the future',
    senses: {
      see_future: {
        spoken: 'also',
        read: (clause) => (isForSeer(clause) ? { verb: 'see_future' } : undefined),
      },
    },
    hint: feeHint,
  },
};
