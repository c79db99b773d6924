import { type Action, atEachPerson, refuseUnlessInSight } from '../../engine/action.ts';
import { edges, skillCheck, watchOver } from '../../engine/checks.ts';
import { NOTHING_NEW } from '../../engine/deed-rule.ts';
import type { Id } from '../../engine/id.ts';
import { ROOM } from '../../engine/perception.ts';
import { passiveOf } from '../../engine/stage.ts';
import { type Face, faceIn } from '../../engine/view.ts';
import { personOf } from '../../engine/world.ts';
import { cueFor } from '../../language/cue.ts';
import { itemOfKind } from '../../language/reading/clause.ts';
import { anyOf } from '../../language/reading/words.ts';
import { speechFirst } from '../../language/wording.ts';
import { drawRetort } from '../talk/conversation.ts';
import { readRequest } from '../talk/read-speech.ts';
import { readPlea } from '../talk/read-talk.ts';
import { divert, putOnGuard } from './notice.ts';

declare module '../../engine/events.ts' {
  interface Deeds {
    distracted: { target: Id; success: boolean };
  }
}

const cries = anyOf('(yell|shout|scream|cry)s?');

export const distract: Action<'distracted'> = {
  cost: 'round',
  precedence: () => 1,
  offers: (view) => atEachPerson(view, 'distract'),
  complete: (view, intent) =>
    intent.target ? intent : { ...intent, target: watchOver(view, view.self.id).by?.id },
  refuse: (view, { target }) => refuseUnlessInSight(view, target),
  check(view, intent) {
    const { id, conditions, regard } = faceIn(view, intent.target as Id) as Face;
    return skillCheck(
      view,
      intent,
      ['Deception', 'Performance', 'Persuasion'],
      passiveOf(view.stage, id, 'Insight'),
      {
        modifiers: regard === 0 ? [] : [{ name: 'trust', value: 2 * regard }],
        advantage: edges({ drinking: conditions.includes('merry'), drowsy: conditions.includes('drowsy') }),
        disadvantage: edges({ wary: conditions.includes('wary') }),
      },
    );
  },
  *resolve({ world, actor, target, success, show }) {
    (success ? divert : putOnGuard)(world, personOf(world, target));
    yield* drawRetort(world, show({ kind: 'distracted', actor: actor.id, target, success }, ROOM), target);
    return success;
  },

  omen: ({ success }) => (success ? 40 : 20),
  deeds: {
    distracted: {
      traits: ['public', 'loud'],
      shows: NOTHING_NEW,
      words: {
        tellings: {
          distracted: ['{actor} [give] {target.object} something else to look at, and it works.'],
          'distracted.fail': [
            "{actor} [try] to draw {target's} eye. It stays where it was.",
            '{actor} [point] urgently at nothing. {target} [look] at the finger.',
          ],
        },
        salience: 'notable',
        lines: speechFirst,
        retort: ({ success }) => cueFor(success ? 'diverted' : 'undiverted'),
        afterword: { failure: 'flop' },
      },
    },
  },
  words: {
    group: 'Commotion',
    label: '[distract] {target.object}',
    command: 'distract',
    senses: {
      distract: {
        spoken: 'also',
        read(clause) {
          const { person, words, scene, isAddressed } = clause;
          const speech =
            clause.speech ?? (cries(words.slice(0, 1)) && !person ? clause.typedFrom(words[1]) : undefined);
          // Whoever is told to distract somebody is being asked a favour.
          if (isAddressed && person && person !== scene.addressee) return readRequest(clause);
          if (
            person &&
            clause.tail[0]?.text === 'to' &&
            clause.mentions.some(({ id, sort }) => sort === 'person' && id !== person)
          )
            return readPlea(clause, 'persuade', { kind: 'help' });
          const din = itemOfKind(clause, 'din');
          return din && !person
            ? { verb: 'use', target: din }
            : {
                verb: 'distract',
                target: person ?? clause.beneficiary ?? (isAddressed ? scene.addressee : undefined),
                speech,
              };
        },
      },
    },
    cue: ({ target }) => cueFor('distract', target),
  },
};
