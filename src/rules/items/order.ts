import { type Action, atEachPerson, refuseUnlessInSight } from '../../engine/action.ts';
import { NOTHING_NEW } from '../../engine/deed-rule.ts';
import type { Id } from '../../engine/id.ts';
import type { Intent } from '../../engine/intent.ts';
import { ROOM } from '../../engine/perception.ts';
import { serverOf } from '../../engine/stage.ts';
import { faceIn } from '../../engine/view.ts';
import { firstTime, personOf, shiftTrust } from '../../engine/world.ts';
import { spelt } from '../../language/commands.ts';
import { cueFor } from '../../language/cue.ts';
import type { Clause } from '../../language/reading/clause.ts';
import { numberIn } from '../../language/reading/nouns.ts';
import type { Word } from '../../language/reading/words.ts';
import { anyOf, isContent } from '../../language/reading/words.ts';
import { drawAnswer, drawRetort } from '../talk/conversation.ts';
import { nearestListener } from '../talk/listeners.ts';
import { moveCoins } from './handling.ts';

declare module '../../engine/events.ts' {
  interface Deeds {
    ordered: { target: Id };
  }
}

const PRICE = 1;
const MERRY_ROUNDS = 6;
/** Words alone buy nothing unless they say what. */
const namesDrink = anyOf(
  'drinks?|ales?|beers?|wine|mead|pints?|cider|whiske?y|rum|brandy|lager|stout|grog|refill|tankard|mug|brew|booze|sherry|port|gin|tot|dram|tea|nightcap|tipple|whistle|hair of the dog|glass|flagon|shot|something strong|usual|another( one| round)?( please| ,|$)|same again',
);

const isRequest = anyOf(
  'please|another|more|get|give|gimme|pour|bring|fetch|fill|giz|ord\\w+|need|want|order|buy|take|would (like|love)|will have|(can|could|may) (i|we)|me|round|thirsty|same|for|your (finest|best|strongest|cheapest)|(pint|mug|glass|cup|flagon|tankard) of',
);

const isMyTreat = anyOf('on me|my (bill|tab|slate|treat|shout)|i am (paying|buying)');

/** Praising the ale orders none. */
function asksForDrink(words: Word[]): boolean {
  return (
    namesDrink(words) &&
    (isRequest(words) ||
      words
        .filter(isContent)
        .every((word) => namesDrink([word]) || numberIn([word]) || /^(bar|inn)\w+$/.test(word.text)))
  );
}

/** Whatever else is wanted, it is for whoever serves to say whether there is any. */
function askTheServer({ line, scene: { view } }: Clause): Intent | undefined {
  const target = faceIn(view, serverOf(view.stage))?.id;
  return target === undefined ? undefined : { verb: 'ask', target, speech: line };
}

export const order: Action<'ordered'> = {
  cost: 'round',
  offers: (view) => [{ verb: 'order' }, ...atEachPerson(view, 'order')],
  complete: (view, intent) => (intent.target === view.self.id ? { ...intent, target: undefined } : intent),
  refuse(view, { target }) {
    const server = serverOf(view.stage);
    if (server === undefined) return { why: 'withheld' };
    if (server !== view.self.id && !faceIn(view, server)) return { why: 'absent', id: server };
    if (server !== view.self.id && view.self.coins < PRICE) return { why: 'poor', coins: PRICE };
    return target ? refuseUnlessInSight(view, target) : undefined;
  },
  *resolve({ world, actor, target, show }) {
    const server = personOf(world, serverOf(world.stage) ?? actor.id);
    const drinker = personOf(world, target);
    moveCoins(actor, server, PRICE);
    drinker.conditions.merry = world.round + MERRY_ROUNDS;
    const pleased = drinker === actor ? server : drinker;
    if (firstTime(pleased, `drink from ${actor.id}`)) shiftTrust(pleased, actor.id, 1);
    const event = show({ kind: 'ordered', actor: actor.id, target }, ROOM);
    // A drink comes with the news.
    if (drinker === actor) yield* drawAnswer(world, event, server.id);
    else yield* drawRetort(world, event, target);
    return true;
  },

  omen: () => 10,
  deeds: {
    ordered: {
      traits: ['public'],
      shows: NOTHING_NEW,
      words: {
        tellings: {
          ordered: ['{actor} [stand] {target.object} a drink.'],
          'ordered.own': ['{actor} [put] down a coin for a drink. It comes with the news.'],
          'ordered.house': ['{actor} [pour] {actor.themself} a drink.'],
        },
        variety: ({ actor, target }, { stage }) => [
          target === actor && (stage.cast[actor]?.serves ? 'house' : 'own'),
        ],
        salience: 'minor',
        retort: () => cueFor('thanks.drink'),
      },
    },
  },
  words: {
    group: 'Drinks and gifts',
    label: ({ target }) => (target ? '[stand] {target.object} a drink' : '[order] a drink'),
    command: (intent, view) => spelt(intent.target ? 'order a drink for' : 'order a drink', intent, view),
    senses: {
      order: {
        spoken: 'also',
        read: (clause) =>
          (
            clause.isDirect
              ? asksForDrink(clause.words) ||
                (clause.isSure &&
                  (namesDrink(clause.words) || anyOf('(bring|fetch|get) me')(clause.words)) &&
                  !anyOf('is|was|what|how|which')(clause.words))
              : namesDrink(clause.words) || clause.strays.length === 0
          )
            ? { verb: 'order', speech: clause.speech }
            : clause.isDirect
              ? undefined
              : askTheServer(clause),
      },
      treat: {
        spoken: 'also',
        read: ({ person, words, speech, isDirect, isAddressed, scene }) => {
          const guest =
            person ??
            (isAddressed &&
            (anyOf('yourself')(words) || !scene.view.stage.cast[scene.addressee ?? '']?.serves)
              ? scene.addressee
              : undefined) ??
            (isDirect && anyOf('(buy|get|stand) you|have (a|one|another)')(words)
              ? (scene.addressee ?? nearestListener(scene.view))
              : undefined);
          if (anyOf('to')(words.slice(2, 3)) && anyOf('orders?')(words.slice(0, 1))) return undefined;
          return isDirect && !((namesDrink(words) || isMyTreat(words)) && guest)
            ? undefined
            : { verb: 'order', target: guest, speech };
        },
      },
    },
    cue: ({ target }) => cueFor(target !== undefined && 'serve', target),
  },
};
