import { type Action, atEachPerson } from '../../engine/action.ts';
import { NOTHING_NEW } from '../../engine/deed-rule.ts';
import { only } from '../../engine/perception.ts';
import { sameRoom } from '../../engine/stage.ts';
import { itemsWithinReach, withinReach } from '../../engine/view.ts';
import { spelt } from '../../language/commands.ts';
import { itemAtHand, subjectOf } from '../../language/reading/clause.ts';
import { anyOf } from '../../language/reading/words.ts';
import { consulting } from './consult.ts';
import { consultation } from './describe.ts';
import { answerAboutScene, sceneryIn } from './scenery.ts';

export const look: Action<'consulted'> = {
  ...consulting('look'),
  offers: (view) => [
    { verb: 'look' },
    ...atEachPerson(view, 'look'),
    ...itemsWithinReach(view).map((target) => ({ verb: 'look' as const, target })),
  ],
  refuse(view, { target }) {
    if (target === undefined || target === view.self.id) return undefined;
    const inSight = view.stage.places[target]
      ? sameRoom(view.stage, view.self.place, target)
      : withinReach(view, target);
    return inSight ? undefined : { why: 'absent', id: target };
  },

  resolve({ actor, intent: { target, question, answer }, show }) {
    show({ kind: 'consulted', actor: actor.id, verb: 'look', target, question, answer }, only(actor.id));
    return true;
  },
  deeds: {
    consulted: {
      traits: ['passing'],
      shows: NOTHING_NEW,
      words: {
        tellings: {},
        salience: 'essential',
        lines: (_, { deed }, view) =>
          deed.question
            ? [{ text: deed.answer ?? answerAboutScene(deed.question, view) }]
            : consultation(deed.verb, deed.target, view),
      },
    },
  },
  words: {
    group: 'Look',
    label: ({ target, question }) =>
      question ? '[ask] the referee' : target ? '[look] at {target.object}' : '[look] around',
    command: (intent, view) => spelt(intent.target ? 'look at' : 'look', intent, view),
    senses: {
      look: {
        read(clause) {
          const { words, strays, scene, typedFrom } = clause;
          // In "lean on the counter and study the box", the place is only where one stands.
          const target =
            (clause.mentions[0]?.sort === 'place' ? itemAtHand(clause) : undefined) ??
            subjectOf(clause) ??
            (anyOf('me|myself|self')(words) ? scene.view.self.id : undefined);
          const isElsewhere =
            target &&
            target in scene.view.stage.places &&
            !sameRoom(scene.view.stage, scene.view.self.place, target);
          if (isElsewhere && anyOf('check out|explore|go|have a look')(words))
            return { verb: 'move', target };
          const isOfScenery = !target && (strays.length > 0 || sceneryIn(words, scene.view) !== undefined);
          return isOfScenery ? { verb: 'look', question: typedFrom(words[0]) } : { verb: 'look', target };
        },
      },
      referee: { read: ({ line }) => ({ verb: 'look', question: line }) },
    },
  },
};
