import type { Action } from '../../engine/action.ts';
import { type Basis, beliefIn, knowsSecret } from '../../engine/beliefs.ts';
import { edges } from '../../engine/checks.ts';
import { type Charge, type Claim, isCharge } from '../../engine/claims.ts';
import { NOTHING_NEW } from '../../engine/deed-rule.ts';
import type { Id } from '../../engine/id.ts';
import type { Intent } from '../../engine/intent.ts';
import { complete } from '../../engine/moves.ts';
import { best } from '../../engine/ranking.ts';
import { named, passiveOf } from '../../engine/stage.ts';
import { type Face, faceIn, type View } from '../../engine/view.ts';
import type { Person } from '../../engine/world.ts';
import { personOf, shiftTrust } from '../../engine/world.ts';
import { nounFor, spelt } from '../../language/commands.ts';
import { cueFor } from '../../language/cue.ts';
import { claimPhrase } from '../../language/phrases.ts';
import type { Builder } from '../../language/reading/clause.ts';
import { aimed, noMove } from '../../language/reading/clause.ts';
import type { Scene } from '../../language/reading/nouns.ts';
import { mentionsIn } from '../../language/reading/nouns.ts';
import { anyOf, isContent, isNegated, wordsOf } from '../../language/reading/words.ts';
import { asSaidBy, type Perspective } from '../../language/template.ts';
import { drawRetort, isWellFormed, lieCheck, state } from '../talk/conversation.ts';
import { claimIn } from '../talk/read-claim.ts';
import { isQuestion } from '../talk/read-speech.ts';
import { readTell } from '../talk/read-talk.ts';
import { gravestCharge, plausibleCharge } from './charges.ts';
import { ownGuilt } from './guilt.ts';
import { isAboveSuspicion, isJudge } from './roles.ts';

declare module '../../engine/events.ts' {
  interface Deeds {
    accused: { target: Id; claim: Claim; basis: Basis };
  }
}

/** The one who must be convinced: the judge if she is here, or else the shrewdest bystander. */
function arbiter(view: View, accused: Id | undefined): Face | undefined {
  const authority = ({ id }: Face): number =>
    id === accused
      ? 0
      : passiveOf(view.stage, id, 'Insight') +
        (isJudge(view.stage, id) ? 40 : isAboveSuspicion(view.stage, id) ? 20 : 0);
  return best(view.others, authority);
}

const CHARGE_GERUNDS = { took: 'taking', has: 'having', tried: 'trying to steal', wants: 'wanting' };

function chargeText(
  claim: Claim | undefined,
  perspective: Perspective,
  nameOf: (item: Id) => string | undefined,
): string {
  if (!claim || !isCharge(claim)) return '';
  return claim.kind === 'did'
    ? `: ${claimPhrase(claim, perspective)}`
    : ` of ${CHARGE_GERUNDS[claim.kind]} ${nameOf(claim.item)}`;
}

/** Where a thing is, is soon out of date. One who knows that it was taken swears to that. */
function lasting(claim: Charge, accuser: Person): Charge {
  const took: Charge = claim.kind === 'has' ? { ...claim, kind: 'took' } : claim;
  return beliefIn(accuser, took) ? took : claim;
}

const speaksOfTheft = anyOf('steal\\w*|theft|thie\\w+|rob\\w*|taking|crime|it');

const accuses = anyOf(
  'accuse|arrest|guilty|culprit|thie(f|ves)|red handed|did it|it was|your (man|woman)|seize|caught|liar|stole|stolen|crook|villain|robber|behind (it|this|all)|charge',
);
const defends = anyOf(
  'vouch|innocent|blameless|nothing to do with|wrong (man|woman|person|one)|(speak|stand) (up )?for',
);

/** "I accuse her" means it, whatever else the speech goes on to say. */
export function readOpenCharge(line: string, scene: Scene): Intent | undefined {
  const words = wordsOf(line);
  const at = words.findIndex(
    ({ text }, index) => text === 'accuse' && /^(i|hereby|formally)$/.test(words[index - 1]?.text ?? ''),
  );
  const [accused] = at > 1 ? mentionsIn(words.slice(at + 1), scene) : [];
  const isMeant =
    accused?.sort === 'person' &&
    accused.from <= 1 &&
    !anyOf('if|should|would|shall|can|may|do|before|unless')(words.slice(0, at));
  return isMeant ? complete(scene.view, { verb: 'accuse', target: accused.id, speech: line }) : undefined;
}

const readAccusation: Builder = (clause) => {
  const { words, mentions, speech, isDirect, isAddressed, scene } = clause;
  const stated =
    claimIn(
      words.slice(isDirect ? 0 : mentions[0]?.from).filter(({ text }) => text !== 'of'),
      scene,
      true,
    ) ?? (speech && !isDirect ? claimIn(wordsOf(speech), scene, true) : undefined);
  const claim = stated && isCharge(stated) ? stated : undefined;
  // To tell somebody a thing is no formal accusation.
  if (!isDirect && anyOf('tell|tells|say|says')(words.slice(0, 1)) && words[1]?.text !== 'on')
    return readTell(clause);
  const people = mentions.filter(({ sort }) => sort === 'person').map(({ id }) => id);
  const suspect = people.find((id) => !isAboveSuspicion(scene.view.stage, id)) ?? people[0];
  const target = claim?.who ?? suspect ?? (isAddressed ? scene.addressee : undefined);
  const isOnlyNews = claim?.kind === 'has' && !isAddressed;
  if (isDirect && (!target || isOnlyNews || isNegated(words) || isQuestion(words))) return undefined;
  // Naming somebody to the law is no charge against them, without words that make it one.
  if (
    isDirect &&
    (defends(words) ||
      !(claim || accuses(words) || (clause.isSure && isAddressed && anyOf('you|your|thou|thee')(words))))
  )
    return undefined;
  const of = words.findIndex(({ text }) => text === 'of');
  if (!claim && !isDirect && of > 0 && words.slice(of + 1).some(isContent) && !speaksOfTheft(words))
    return noMove(
      `Nobody would know what to make of that charge. Do you mean "accuse ${nounFor(target, scene.view)}", plain and simple?`,
    );
  return aimed(clause, {
    verb: 'accuse',
    target,
    claim: claim && (claim.kind === 'did' || clause.item) ? claim : undefined,
    speech,
  });
};

export const accuse: Action<'accused'> = {
  cost: 'round',
  offers: (view) =>
    Object.keys(view.stage.cast).map(
      (target) => accuse.complete?.(view, { verb: 'accuse', target }) as Intent,
    ),
  complete(view, intent) {
    if (intent.claim || intent.target === undefined) return intent;
    return { ...intent, claim: gravestCharge(view, intent.target) ?? plausibleCharge(view, intent.target) };
  },
  refuse(view, { target, claim }) {
    if (target === view.self.id) return { why: 'self' };
    if (target === undefined || !view.stage.cast[target]) return { why: 'needs', what: 'person' };
    if (view.others.length === 0) return { why: 'alone' };
    if (view.stage.cast[target].role === 'judge') return { why: 'not-that-way' };
    return claim && isCharge(claim) && claim.who === target && isWellFormed(view, claim)
      ? undefined
      : { why: 'needs', what: 'claim' };
  },
  check(view, intent) {
    if (beliefIn(view.self, intent.claim as Charge)) return undefined;
    // An accusation with nothing behind it goes down better with a motive.
    const advantage = edges({ leverage: knowsSecret(view.self, intent.target as Id, 'need', 'twist') });
    return { ...lieCheck(view, intent, arbiter(view, intent.target) as Face), advantage };
  },
  *resolve({ world, actor, view, intent, target, roll }) {
    const listener = (arbiter(view, target) as Face).id;
    const { event, believed } = state(world, actor, {
      listener,
      claim: lasting(intent.claim as Charge, actor),
      manner: 'accusing',
      speech: intent.speech,
      lie: roll,
    });
    if (event.witnesses.includes(target)) shiftTrust(personOf(world, target), actor.id, -2);
    if (faceIn(view, target)) yield* drawRetort(world, event, target);
    if (listener !== target && (world.stage.cast[listener]?.role === 'judge' || !faceIn(view, target))) {
      yield* drawRetort(world, event, listener);
    }
    return believed;
  },

  omen: ({ intent, verdict }, _, client) =>
    verdict || intent.betrays ? 90 : 45 + 15 * Number(intent.target === client),
  deeds: {
    accused: {
      traits: ['talk', 'public', 'pointed'],
      shows: NOTHING_NEW,
      words: {
        tellings: {
          accused: ['{actor} [declare], for all to hear, that {claim}.'],
        },
        salience: 'essential',
        retort({ target, claim }, view) {
          if (target === view.self.id) return cueFor(ownGuilt(view) ? 'accused.guilty' : 'accused.innocent');
          return cueFor(beliefIn(view.self, claim) ? 'noted' : 'heard.doubt', undefined, { suspect: target });
        },
      },
    },
  },
  words: {
    group: 'Accuse',
    label: ({ betrays }) =>
      betrays
        ? '[break] {actor.their} word, and [accuse] {target.object}{charge}'
        : '[accuse] {target.object}{charge}',
    slots: ({ claim }, perspective) => ({
      charge: chargeText(claim, perspective, (item) => named(perspective.stage, item)?.name),
    }),
    ownLabel: ({ claim }, { self }) =>
      claim && !beliefIn(self, claim) ? 'accuse {target.object} without evidence' : undefined,
    command({ claim, ...intent }, view) {
      return spelt('accuse', intent, view) + chargeText(claim, asSaidBy(view), (item) => nounFor(item, view));
    },
    senses: { accuse: { talks: true, spoken: 'also', read: readAccusation } },
    cue: ({ claim, betrays }, view) =>
      claim && {
        situations: [betrays && 'deal.betray', 'accuse'],
        slots: { claim: claimPhrase(claim, asSaidBy(view)) },
      },
  },
};
