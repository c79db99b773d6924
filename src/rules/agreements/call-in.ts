import type { Action } from '../../engine/action.ts';
import { atEachPerson, refuseUnlessInSight } from '../../engine/action.ts';
import { NOTHING_NEW } from '../../engine/deed-rule.ts';
import type { Id } from '../../engine/id.ts';
import { only } from '../../engine/perception.ts';
import { perform } from '../../engine/perform.ts';
import { isOutsider, isPlayer } from '../../engine/stage.ts';
import { viewOf } from '../../engine/view.ts';
import { personOf } from '../../engine/world.ts';
import { cueFor } from '../../language/cue.ts';
import { anyOf } from '../../language/reading/words.ts';
import { likeliest } from '../planning/tactics.ts';
import { drawRetort } from '../talk/conversation.ts';
import { readRequest } from '../talk/read-speech.ts';
import { betrayalOf } from './faith.ts';
import { isCallable, owedBy, serviceOwed } from './records.ts';
import { breakWord, callOn, fulfilNow } from './settling.ts';
import { ruleOfTerm } from './terms.ts';

declare module '../../engine/events.ts' {
  interface Deeds {
    called: { target: Id; isAnswered: boolean };
  }
}

/** The partner acts at once, so that the caller's next move can make use of it. */
export const callIn: Action<'called'> = {
  cost: 'talk',
  quiet: true,
  offers: (view) => atEachPerson(view, 'call_in'),
  complete: (view, intent) => ({ ...intent, target: intent.target ?? serviceOwed(view)?.agreement.with }),
  refuse(view, { target }) {
    if (!target || !serviceOwed(view, target)) return { why: 'nothing-owed' };
    // It keeps for a story that has a use for it.
    return view.self.offers ? { why: 'withheld' } : refuseUnlessInSight(view, target);
  },
  *resolve({ world, actor, target, show }) {
    const partner = personOf(world, target);
    const owed = owedBy(partner).find((each) => isCallable(each, actor.id));
    const view = viewOf(world, target);
    const isAnswered = owed !== undefined && !betrayalOf(view, owed);
    const event = show({ kind: 'called', actor: actor.id, target, isAnswered }, only(actor.id, target));
    if (!owed || !isAnswered) {
      yield* drawRetort(world, event, target);
      if (owed) breakWord(world, partner, owed);
      return false;
    }
    callOn(world, owed);
    // Those with a will of their own are only told that it is time.
    if (isPlayer(world.stage, target) || isOutsider(world.stage, target) || fulfilNow(world, partner, owed))
      return true;
    const { term } = owed.pledge;
    const [intent] = likeliest(view, ruleOfTerm(term).steps?.(view, term, actor.id) ?? [], 0).filter(
      ({ verb }) => verb !== 'move',
    );
    if (intent) yield* perform(world, target, { intent });
    return owed.pledge.state === 'kept';
  },
  omen: () => 0,
  deeds: {
    called: {
      traits: ['discreet', 'pointed'],
      shows: NOTHING_NEW,
      words: {
        tellings: {
          called: ["{actor} [catch] {target's} eye, and [nod].", '{actor} [give] {target.object} the sign.'],
        },
        salience: 'essential',
        retort: () => cueFor('deal.dodge'),
      },
    },
  },
  words: {
    group: 'Bargain with',
    label: "[call] in {target's} promise",
    command: 'call in',
    senses: {
      'call-in': {
        spoken: 'also',
        talks: true,
        read(clause) {
          const {
            person,
            isAddressed,
            speech,
            scene: { view, addressee },
          } = clause;
          const target = serviceOwed(view, isAddressed ? addressee : person)?.agreement.with;
          // A favour is called in by asking for something.
          if (target) return { verb: 'call_in', target, speech };
          if (clause.isDirect && anyOf('my (\\w+ )?(coins?|money)|owe me \\w+ coins?')(clause.words))
            return { verb: 'say', target: addressee, speech };
          const asksSomething = clause.isDirect || anyOf('favou?r|owes?')(clause.words);
          return (
            (asksSomething ? readRequest(clause) : undefined) ??
            (clause.isDirect ? undefined : { verb: 'call_in', target: person })
          );
        },
      },
    },
    cue: ({ target }) => cueFor('deal.call', target),
  },
};
