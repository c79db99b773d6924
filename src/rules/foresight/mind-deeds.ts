import { type DeedRules, NOTHING_NEW } from '../../engine/deed-rule.ts';
import type { Id } from '../../engine/id.ts';
import type { Intent } from '../../engine/intent.ts';
import { isPlayer } from '../../engine/stage.ts';
import type { Reason } from '../../engine/wants.ts';
import { infinitive } from '../../language/labels.ts';
import { fillPhrase } from '../../language/template.ts';
import { toned } from '../../language/wording.ts';
import type { Betrayal } from '../agreements/faith.ts';
import { BETRAYALS } from '../agreements/faith.ts';
import { reasonPhrase } from '../wants.ts';

declare module '../../engine/events.ts' {
  interface Deeds {
    'read-mind': { target: Id; client: Id; thought?: { intent?: Intent; reason?: Reason } };
    'read-faith': { target: Id; breaks?: string };
    sensed: { target: Id };
  }
}

export const MIND_DEEDS: DeedRules<'read-mind' | 'read-faith' | 'sensed'> = {
  'read-mind': {
    traits: [],
    shows: NOTHING_NEW,
    words: {
      tellings: {
        'read-mind': ["{target's} mind opens like a drawer. {target.they} [mean] to {intent}, {reason}."],
        'read-mind.idle': [
          "{target's} mind opens like a drawer. {target.they} [be] biding {target.their} time, {reason}.",
        ],
        'read-mind.hired': [
          '{actor} [glance] at {target.object} and [murmur] what is there. {target} [mean] to {intent}, {reason}.',
        ],
        'read-mind.hired.idle': [
          '{actor} [glance] at {target.object} and [murmur] what is there. {target} [be] biding {target.their} time, {reason}.',
        ],
        'read-mind.player': [
          "{target's} mind opens like a drawer. The plans in it will not hold still, but the memories do.",
        ],
        'read-mind.fail': ["{actor} [reach] for {target's} mind and [meet] a shut door."],
      },
      variety({ actor, client, target, thought }, { stage }) {
        if (!thought) return ['fail'];
        // A player's next move is nobody's to know.
        if (isPlayer(stage, target)) return ['player'];
        const isIdle = (thought.intent?.verb ?? 'wait') === 'wait' && !thought.intent?.poised;
        return [actor !== client && 'hired', isIdle && 'idle'];
      },
      slots: ({ target, thought: { intent, reason } = {} }, perspective) =>
        intent && reason
          ? {
              intent: infinitive(target, intent, perspective),
              reason: reasonPhrase(reason, target, perspective),
            }
          : {},
      salience: 'essential',
      recap: ({ target, thought }, _, reader) =>
        target === reader && thought !== undefined && '{actor} read your mind',
    },
  },
  'read-faith': {
    traits: [],
    shows: NOTHING_NEW,
    words: {
      tellings: {
        'read-faith': ['{target} [mean] to keep {target.their} word to you.'],
        'read-faith.false': ['{target} [do] not mean to keep {target.their} word to you: {why}.'],
      },
      variety: ({ breaks }) => [breaks && 'false'],
      // An agent elsewhere may give a reason that this version has no words for.
      slots: ({ target: who, breaks = '' }, perspective) => ({
        why: fillPhrase(
          BETRAYALS[Object.hasOwn(BETRAYALS, breaks) ? (breaks as Betrayal) : 'thrift'],
          { who },
          perspective,
        ),
      }),
      salience: 'essential',
      lines: toned('deal'),
    },
  },
  sensed: {
    traits: [],
    shows: NOTHING_NEW,
    words: {
      tellings: {
        sensed: ['{actor} [rub] {actor.their} temple and [look] straight at {target.object}.'],
        'sensed.you': ['Something cold brushes the inside of your skull. {target} [look] away.'],
      },
      salience: 'notable',
    },
  },
};
