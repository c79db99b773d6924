import { type Action, refuseUnlessCarrying, refuseUnlessInSight, theTarget } from '../../engine/action.ts';
import type { Id } from '../../engine/id.ts';
import type { Intent } from '../../engine/intent.ts';
import { LONGEST_STUNT } from '../../engine/intent.ts';
import { personOf } from '../../engine/world.ts';
import { aimed, portableIn } from '../../language/reading/clause.ts';
import { coinsIn } from '../../language/reading/nouns.ts';
import { lodgeEvidence } from '../crime/hearing/sitting.ts';
import { isJudge } from '../crime/roles.ts';
import { drawRetort } from '../talk/conversation.ts';
import { readIfClue } from './handling.ts';

declare module '../../engine/events.ts' {
  interface Deeds {
    showed: { target: Id; item: Id };
  }
}

/** Lets somebody see an item, and learn what it proves, without parting with it. */
export const show: Action<'showed'> = {
  cost: 'talk',
  offers: (view) =>
    view.others.flatMap(({ id }) =>
      view.carrying.map((item): Intent => ({ verb: 'show', target: id, item })),
    ),
  refuse: (view, { target, item }) => refuseUnlessInSight(view, target) ?? refuseUnlessCarrying(view, item),
  approaches: theTarget,
  *resolve({ world, actor, intent: { item = '' }, target, show: record }) {
    const event = record({ kind: 'showed', actor: actor.id, target, item }, { to: 'ear', listener: target });
    readIfClue(world, personOf(world, target), item);
    // What a judge makes of an exhibit is in her tally.
    const isExhibit = isJudge(world.stage, target) && world.stage.items[item]?.evidence !== undefined;
    if (!(isExhibit && (actor.hearing || lodgeEvidence(world, item, actor.id))))
      yield* drawRetort(world, event, target);
    return true;
  },
  omen: () => 0,
  deeds: {
    showed: {
      traits: ['pointed'],
      shows: ({ actor, item }) => [{ kind: 'has', who: actor, item }],
      words: {
        tellings: {
          showed: [
            '{actor} [show] {target.object} {item}.',
            '{actor} [let] {target.object} have a look at {item}.',
          ],
        },
        salience: 'notable',
        retort: ({ item }) => ({ situations: [`about.${item}`, 'shrug'], slots: { topic: item } }),
      },
    },
  },
  words: {
    group: 'Drinks and gifts',
    label: '[show] {target.object} {item}',
    command: 'show',
    senses: {
      show: {
        spoken: 'also',
        read(clause) {
          const { person, isDirect, scene, speech } = clause;
          const item = portableIn(clause);
          if (!item && !isDirect && coinsIn(clause.words))
            return { verb: 'gesture', target: person, stunt: clause.line.slice(0, LONGEST_STUNT) };
          if (isDirect && !scene.view.carrying.includes(item ?? '')) return undefined;
          return aimed(clause, {
            verb: 'show',
            target: person ?? clause.beneficiary ?? (isDirect ? scene.addressee : undefined),
            item,
            speech,
          });
        },
      },
    },
  },
};
