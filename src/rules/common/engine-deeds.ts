import { type DeedRules, NOTHING_NEW } from '../../engine/deed-rule.ts';
import { itemIs } from '../../engine/stage.ts';
import { infinitive } from '../../language/labels.ts';
import { storyWordsOf } from '../../language/story-words.ts';
import { asSeenBy, fill } from '../../language/template.ts';
import { toned } from '../../language/wording.ts';

/** The deeds that belong to no action. */
export const ENGINE_DEEDS: DeedRules<
  | 'caught-lie'
  | 'found-open'
  | 'missed'
  | 'balked'
  | 'relit'
  | 'fell'
  | 'woke'
  | 'glimpsed'
  | 'story'
  | 'narrated'
> = {
  'caught-lie': {
    traits: [],
    shows: NOTHING_NEW,
    words: {
      tellings: {
        'caught-lie': ['So it is not true that {claim}. {target} lied to you.'],
      },
      salience: 'notable',
      lines: toned('learnt'),
    },
  },
  'found-open': {
    traits: ['public', 'alarming'],
    shows: NOTHING_NEW,
    affects: ({ item }, witness) => witness.seenOpen.push(item),
    words: {
      tellings: {
        'found-open': ['You notice that {item} is standing open.'],
      },
      salience: 'notable',
    },
  },
  missed: {
    traits: ['alarming'],
    shows: NOTHING_NEW,
    words: {
      tellings: {
        missed: ['{item} is not where it was.'],
        'missed.precious': ['You look again. {item} is gone.'],
      },
      variety: ({ item }, { stage }) => [itemIs(stage, item, 'precious') && 'precious'],
      salience: 'notable',
      lines: ({ sentence }, { deed }, { stage }) =>
        itemIs(stage, deed.item, 'precious')
          ? sentence.map((line) => ({ ...line, tone: 'against' }))
          : sentence,
    },
  },
  balked: {
    traits: [],
    shows: NOTHING_NEW,
    words: {
      tellings: {
        balked: ['You meant to {intent}, but the moment has passed.'],
      },
      slots: ({ actor, intent }, perspective) => ({ intent: infinitive(actor, intent, perspective) }),
      salience: 'notable',
    },
  },
  relit: {
    traits: ['public'],
    shows: NOTHING_NEW,
    words: {
      tellings: {
        relit: ['Somebody finds a match, and {place} blinks back into view.'],
      },
      salience: 'essential',
    },
  },
  fell: {
    traits: ['public', 'alarming', 'memorable'],
    shows: NOTHING_NEW,
    words: {
      tellings: {
        fell: ['{actor} [fold] up, and [lie] where {actor.they} [land].'],
        'fell.you': ['Everything goes a long way off.'],
      },
      salience: 'essential',
    },
  },
  woke: {
    traits: ['public', 'alarming'],
    shows: NOTHING_NEW,
    words: {
      tellings: {
        woke: ['{actor} [come] round, and [ask] what {actor.they} missed.'],
        'woke.you': ['You come round, with a tongue like a sock.'],
      },
      salience: 'essential',
    },
  },
  glimpsed: {
    traits: [],
    shows: NOTHING_NEW,
    words: {
      tellings: {
        'glimpsed.whisper': ['{actor} [say] something too low for you to catch.', '{actor} [be] whispering.'],
        'glimpsed.fumble': ["{actor's} hands are busy with something. You cannot see what."],
      },
      variety: ({ what }) => [what],
      salience: 'minor',
    },
  },
  story: {
    traits: [],
    shows: NOTHING_NEW,
    words: {
      tellings: {},
      salience: 'essential',
      lines: (_, percept, view) => storyWordsOf(view.stage)?.tell(percept, view) ?? [],
    },
  },
  narrated: {
    traits: [],
    shows: NOTHING_NEW,
    words: {
      tellings: {},
      salience: 'essential',
      lines: (_, { deed }, view) => [
        {
          text: fill(deed.text, { ...deed.roles }, asSeenBy(view)),
          tone: deed.heading ? 'heading' : (deed.tone ?? 'scene'),
        },
      ],
    },
  },
};
