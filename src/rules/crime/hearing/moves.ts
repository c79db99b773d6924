import type { Action } from '../../../engine/action.ts';
import { atEachPerson, refuseUnlessInSight } from '../../../engine/action.ts';
import { isFirsthand, knowsSecret, learn, tellerOf } from '../../../engine/beliefs.ts';
import { edges, skillCheck } from '../../../engine/checks.ts';
import type { Claim } from '../../../engine/claims.ts';
import { isCharge } from '../../../engine/claims.ts';
import { NOTHING_NEW } from '../../../engine/deed-rule.ts';
import type { Check } from '../../../engine/dice.ts';
import type { DeedOf } from '../../../engine/events.ts';
import { liesBelieved, spread } from '../../../engine/hearsay.ts';
import type { Id } from '../../../engine/id.ts';
import type { Intent, VerbId } from '../../../engine/intent.ts';
import { ROOM } from '../../../engine/perception.ts';
import type { Refusal } from '../../../engine/refusals.ts';
import { DC } from '../../../engine/skills.ts';
import { isPlayer, passiveOf } from '../../../engine/stage.ts';
import type { View } from '../../../engine/view.ts';
import { faceIn } from '../../../engine/view.ts';
import type { Person, Present, World } from '../../../engine/world.ts';
import { personOf } from '../../../engine/world.ts';
import { failed } from '../../../language/wording.ts';
import { hasTried } from '../../planning/recall.ts';
import { state } from '../../talk/conversation.ts';
import { charges, plausibleCharge } from '../charges.ts';
import { addExhibit } from '../evidence.ts';
import { ownGuilt } from '../guilt.ts';
import { judgeOf } from '../judgement.ts';
import { isAboveSuspicion, isJudge, judgeIn } from '../roles.ts';
import { strikeOut } from './sitting.ts';

// The moves that only a hearing has.

declare module '../../../engine/events.ts' {
  interface Deeds {
    summoned: { target: Id; success: boolean };
    challenged: { target: Id; success: boolean; found: 'lie' | 'hearsay' | 'truth' | 'nothing' };
    interceded: { target: Id; success: boolean };
    confessed: { claim: Claim };
  }
}

const LIE_EXPOSED = 2;
const GOOD_CHARACTER = { own: 2, another: 3 };

function refuseUnlessSitting({ self }: View): Refusal | undefined {
  return self.hearing ? undefined : { why: 'no-hearing' };
}

const atTheHearing =
  (verb: VerbId) =>
  (view: View): Intent[] =>
    view.self.hearing ? atEachPerson(view, verb) : [];

/** Each may be tried once on each person. */
function refuseRepeat(view: View, intent: Intent): Refusal | undefined {
  return hasTried(view, intent) ? { why: 'already-so', id: view.self.id } : undefined;
}

function refuseAsWitness(view: View, intent: Intent): Refusal | undefined {
  const { target = '' } = intent;
  return (
    refuseUnlessSitting(view) ??
    refuseUnlessInSight(view, target) ??
    (isJudge(view.stage, target) ? { why: 'not-that-way' } : refuseRepeat(view, intent))
  );
}

function byRegard(view: View, id: Id | undefined): Partial<Check> {
  const regard = faceIn(view, id)?.regard ?? 0;
  return { modifiers: regard === 0 ? [] : [{ name: 'trust', value: 3 * regard }] };
}

/** A witness who is won over swears that the caller was with them. One who saw otherwise says that instead. */
export const callWitness: Action<'summoned'> = {
  cost: 'round',
  offers: atTheHearing('call_witness'),
  refuse: (view, intent) =>
    refuseAsWitness(view, intent) ??
    (isPlayer(view.stage, intent.target ?? '') ? { why: 'not-that-way' } : undefined),
  check: (view, intent) =>
    skillCheck(view, intent, ['Persuasion'], DC.medium + 1, byRegard(view, intent.target)),
  resolve({ world, actor, target, success, show }) {
    const [witness, judge] = [personOf(world, target), judgeOf(world) as Present];
    show({ kind: 'summoned', actor: actor.id, target, success }, ROOM);
    const seen = charges(world.stage, witness).find(
      (belief) => belief.claim.who === actor.id && belief.claim.kind !== 'wants' && isFirsthand(belief),
    );
    const claim: Claim | undefined = success ? { kind: 'alibi', who: actor.id, other: target } : seen?.claim;
    if (!claim) return false;
    if (success) learn(witness, claim, { how: 'knew' }, world.round);
    state(world, witness, { listener: judge.id, claim, manner: 'aloud' });
    return success;
  },
  omen: () => 20,
  deeds: {
    summoned: {
      traits: ['public'],
      shows: NOTHING_NEW,
      words: {
        tellings: {
          summoned: ['{actor} [call] on {target.object}, and not in vain.'],
          'summoned.fail': [
            '{actor} [call] on {target.object} to speak up. {target} would rather {actor} had not.',
          ],
        },
        salience: 'essential',
        roll: 'call on',
      },
    },
  },
  words: {
    group: 'Hearing',
    label: '[call] {target.object} as a witness for {actor.them}',
    command: 'call',
    senses: {},
  },
};

/** What a witness's testimony really rests on. */
function footingOf(world: World, judge: Person, witness: Id): DeedOf<'challenged'>['found'] {
  const given = judge.beliefs.filter(
    (belief) => tellerOf(belief) === witness && (isCharge(belief.claim) || belief.claim.kind === 'alibi'),
  );
  if (liesBelieved(world, judge, witness).length > 0 || given.some(({ claim }) => claim.kind === 'alibi'))
    return 'lie';
  return given.some(({ source }) => source.how === 'told' && source.basis === 'saw') ? 'truth' : 'hearsay';
}

/** Lies, alibis and hearsay can be broken. An honest eyewitness cannot. */
export const challengeWitness: Action<'challenged'> = {
  cost: 'round',
  offers: atTheHearing('challenge'),
  refuse: (view, intent) =>
    refuseAsWitness(view, intent) ??
    (view.self.hearing?.testimony.some(({ witness }) => witness === intent.target)
      ? undefined
      : { why: 'not-that-way' }),
  check: (view, intent) =>
    skillCheck(
      view,
      intent,
      ['Insight', 'Investigation'],
      passiveOf(view.stage, intent.target as Id, 'Deception'),
      {
        advantage: edges({ leverage: knowsSecret(view.self, intent.target as Id, 'twist', 'need', 'shame') }),
      },
    ),
  resolve({ world, actor, target, success, show }) {
    const judge = judgeOf(world) as Present;
    const found = success ? footingOf(world, judge, target) : 'nothing';
    show({ kind: 'challenged', actor: actor.id, target, success, found }, ROOM);
    if (found === 'lie' || found === 'hearsay') strikeOut(judge, target);
    if (found === 'lie' && !isAboveSuspicion(world.stage, target))
      addExhibit(judge, { suspect: target, weight: LIE_EXPOSED, by: actor.id });
    return found === 'lie' || found === 'hearsay';
  },
  omen: () => 20,
  deeds: {
    challenged: {
      traits: ['public', 'pointed'],
      shows: NOTHING_NEW,
      words: {
        tellings: {
          'challenged.lie': [
            '{actor} [ask] {target.object} to tell it again, backwards. It comes out as a different story.',
            '{actor} [want] to know which hand, and in what light. {target} [answer] both ways.',
            "{actor} [repeat] {target's} own words, slowly. They do not stand up to it.",
          ],
          'challenged.hearsay': [
            '{actor} [ask] what {target} saw with {target.their} own eyes. It turns out to have been somebody talking.',
            '{actor} [ask] where {target} [be] getting all this. From somebody, it seems, who had it from somebody.',
          ],
          'challenged.truth': [
            '{actor} [go] over every inch of it, and very ably. There is no crack to find: {target} really did see it.',
            '{actor} [press] hard, and {target} only [remember] more.',
          ],
          'challenged.nothing': [
            "{actor} [pick] at {target's} story, and only [give] {target.them} the chance to tell it twice.",
            '{actor} [have] one devastating question for {target.object}, and [forget] it.',
            '{actor} [ask] whether {target} [be] quite sure. {target} [be].',
            '{actor} [trip] {target.object} up over the colour of a hat. It is not thought to matter.',
          ],
        },
        variety: ({ found }) => [found],
        salience: 'essential',
      },
    },
  },
  words: { group: 'Hearing', label: "[challenge] {target's} story", command: 'challenge', senses: {} },
};

export const speakFor: Action<'interceded'> = {
  cost: 'round',
  offers: ({ self }) => self.hearing?.tally.map(({ id }) => ({ verb: 'speak_for', target: id })) ?? [],
  refuse: (view, intent) =>
    refuseUnlessSitting(view) ??
    (view.self.hearing?.tally.some(({ id }) => id === intent.target)
      ? refuseRepeat(view, intent)
      : { why: 'not-that-way' }),
  check: (view, intent) =>
    skillCheck(view, intent, ['Persuasion', 'Deception'], DC.medium - 2, byRegard(view, judgeIn(view.stage))),
  resolve({ world, actor, target, success, show }) {
    show({ kind: 'interceded', actor: actor.id, target, success }, ROOM);
    if (success)
      addExhibit(judgeOf(world) as Present, {
        suspect: target,
        weight: -GOOD_CHARACTER[target === actor.id ? 'own' : 'another'],
        by: actor.id,
      });
    return success;
  },
  omen: () => 20,
  deeds: {
    interceded: {
      traits: ['public'],
      shows: NOTHING_NEW,
      words: {
        tellings: {
          interceded: [
            '{actor} [say] what {target} [be] really like. The room has gone quiet by the end of it.',
          ],
          'interceded.fail': [
            '{actor} [speak] up for {target.object}, and [run] out of good points early.',
            "{actor} [recall] a kindness of {target's}. Halfway through, it turns out to have been somebody else.",
          ],
          'interceded.self': ['{actor} [account] for {actor.their} evening, and it very nearly adds up.'],
          'interceded.self.fail': ['{actor} [protest], at a length that does {actor.them} no good.'],
        },
        variety: (deed) => [deed.actor === deed.target && 'self', failed(deed)],
        salience: 'essential',
        roll: ({ actor, target }) => (actor === target ? 'protest' : 'speak for'),
      },
    },
  },
  words: {
    group: 'Hearing',
    label: '[speak] up for {target.object}',
    ownLabel: ({ target }, { self }) => (target === self.id ? 'protest your innocence' : undefined),
    command: 'speak for',
    senses: {},
  },
};

/** Anybody may own up, guilty or not, and so take the weight off another. */
export const confess: Action<'confessed'> = {
  cost: 'round',
  offers: ({ self }) => (self.hearing ? [{ verb: 'confess' }] : []),
  refuse: (view, intent) =>
    refuseUnlessSitting(view) ??
    (plausibleCharge(view, view.self.id) ? refuseRepeat(view, intent) : { why: 'no-way' }),
  resolve({ world, actor, view, show }) {
    const claim = ownGuilt(view)?.claim ?? (plausibleCharge(view, actor.id) as Claim);
    spread(world, show({ kind: 'confessed', actor: actor.id, claim }, ROOM), claim, 'saw', true);
    return true;
  },
  omen: () => 80,
  deeds: {
    confessed: {
      traits: ['public'],
      shows: NOTHING_NEW,
      words: {
        tellings: { confessed: ['{actor} [stand] up, and [say] it: {claim}.'] },
        salience: 'essential',
        recap: () => '{actor} confessed',
      },
    },
  },
  words: { group: 'Hearing', label: '[confess]', command: 'confess', senses: {} },
};
