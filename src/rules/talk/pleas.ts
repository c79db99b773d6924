import { believedWith, isFirsthand, knownSecrets, knowsSecret } from '../../engine/beliefs.ts';
import { edges, skillCheck } from '../../engine/checks.ts';
import { type Claim, sameClaim } from '../../engine/claims.ts';
import type { Check } from '../../engine/dice.ts';
import type { Id } from '../../engine/id.ts';
import type { Intent, Plea } from '../../engine/intent.ts';
import type { Refusal } from '../../engine/refusals.ts';
import { DC, type Modifier, type Skill } from '../../engine/skills.ts';
import { hasFeature, isKind, itemIs, itemsOfKind, passiveOf, sameRoom } from '../../engine/stage.ts';
import { type Face, knowsOf, type View, withinReach } from '../../engine/view.ts';
import { stockText } from '../../language/stock-words.ts';
import { fillPhrase, type Perspective } from '../../language/template.ts';
import { isOwedFavour } from '../agreements/records.ts';
import { charges } from '../crime/charges.ts';
import { isAboveSuspicion } from '../crime/roles.ts';

/** What each manner can get out of somebody. The first is meant when nothing is asked for. */
export const PLEAS_BY_MANNER: Record<Manner, [Plea['kind'], ...Plea['kind'][]]> = {
  persuade: ['trust', 'confide', 'help', 'hush', 'desist', 'peace', 'give', 'open', 'go', 'pay'],
  intimidate: ['confide', 'hush', 'desist', 'give', 'open', 'go', 'pay'],
  deceive: ['trust', 'go', 'give', 'open', 'pay'],
};

/** Old quarrels are a little harder to mend than most things are to ask. */
const GRUDGE = 4;

const SKILL: Record<Manner, Skill> = {
  persuade: 'Persuasion',
  intimidate: 'Intimidation',
  deceive: 'Deception',
};

export function pleasOfKind(view: View, kind: Plea['kind']): Plea[] {
  const { stage } = view;
  if (kind === 'give') return Object.keys(stage.items).map((item) => ({ kind, item }));
  if (kind === 'open') return itemsOfKind(stage, 'container').map((item) => ({ kind, item }));
  if (kind === 'go') return Object.keys(stage.places).map((place) => ({ kind, place }));
  if (kind === 'peace') return Object.keys(stage.cast).map((id) => ({ kind, with: id }));
  return [{ kind }];
}

export function refusePlea(view: View, target: Id, plea: Plea): Refusal | undefined {
  const { stage, self } = view;
  switch (plea.kind) {
    case 'give':
      if (!stage.items[plea.item] || !knowsOf(view, plea.item)) return { why: 'needs', what: 'item' };
      // What is not known to be elsewhere may be demanded on the off chance.
      if ((believedWith(self, plea.item) ?? target) === target) return undefined;
      return { why: 'not-theirs', id: plea.item, who: target };
    case 'open':
      if (!isKind(stage, plea.item, 'container')) return { why: 'needs', what: 'item' };
      if (self.seenOpen.includes(plea.item)) return { why: 'already-open', id: plea.item };
      if (!withinReach(view, plea.item)) return { why: 'absent', id: plea.item };
      return stage.cast[target]?.keyholder ? undefined : { why: 'not-theirs', id: plea.item, who: target };
    case 'go':
      if (!stage.places[plea.place] || hasFeature(stage, plea.place, 'exit'))
        return { why: 'needs', what: 'place' };
      return sameRoom(stage, self.place, plea.place) ? { why: 'needs', what: 'place' } : undefined;
    case 'peace':
      return stage.cast[plea.with] && plea.with !== target && plea.with !== self.id
        ? undefined
        : { why: 'needs', what: 'person' };
    case 'desist':
      return isAboveSuspicion(stage, target) ? { why: 'not-that-way' } : undefined;
    default:
      return undefined;
  }
}

function difficulty(view: View, plea: Plea): number {
  if (plea.kind === 'trust') return DC.easy;
  if (plea.kind === 'give' && itemIs(view.stage, plea.item, 'precious')) return DC['very hard'];
  if (plea.kind === 'give') return isKind(view.stage, plea.item, 'key') ? DC.hard : DC.easy;
  return ['desist', 'open', 'pay', 'hush'].includes(plea.kind)
    ? DC.hard
    : DC.medium + (plea.kind === 'peace' ? GRUDGE : 0);
}

/** What is known of somebody that they would rather was not. */
function guardedFacts({ stage, self }: View, target: Id): Claim[] {
  return self.beliefs.flatMap(({ claim }) => {
    const fact = claim.kind === 'fact' ? stage.facts[claim.fact] : undefined;
    return fact?.guarded && fact.about.includes(target) ? claim : [];
  });
}

function hasLeverage(view: View, manner: Manner, target: Id): boolean {
  if (manner !== 'deceive' && guardedFacts(view, target).length > 0) return true;
  if (manner === 'persuade') return knowsSecret(view.self, target, 'need', 'twist', 'shame');
  if (manner === 'deceive') return knowsSecret(view.self, target, 'fear', 'price');
  const caught = charges(view.stage, view.self).some(
    (belief) =>
      belief.claim.who === target &&
      belief.claim.kind !== 'wants' &&
      (isFirsthand(belief) || belief.source.how === 'read'),
  );
  return caught || knowsSecret(view.self, target, 'shame', 'twist', 'need');
}

/** All that an argument put to somebody could rest on. */
export function leverageOver(view: View, target: Id): Claim[] {
  const { stage, self } = view;
  const deeds = charges(stage, self).flatMap(({ claim }) => (claim.who === target ? claim : []));
  return [...knownSecrets(self, target), ...guardedFacts(view, target), ...deeds];
}

function argumentBonus(view: View, { argument }: Intent, target: Id): number {
  return argument && leverageOver(view, target).some((claim) => sameClaim(claim, argument.claim))
    ? argument.bonus
    : 0;
}

/** Whether a favour that the target owes would be called in. Nobody wastes one on small talk. */
export function callsInFavour(view: View, manner: Manner, target: Id, plea: Plea): boolean {
  return manner === 'persuade' && plea.kind !== 'trust' && isOwedFavour(view.self, target);
}

const EACH_MARK_CONNED = 5;

/** Marks compare notes. */
function marksConned({ self }: View): number {
  return self.done.filter(
    ({ intent, success }) => success && intent.verb === 'deceive' && intent.plea?.kind === 'pay',
  ).length;
}

export function pleaCheck(view: View, intent: Intent, manner: Manner, face: Face, plea: Plea): Check {
  const { self } = view;
  const gentle = manner !== 'intimidate';
  const modifiers: Modifier[] = [
    { name: 'trust', value: gentle ? 2 * face.regard : 0 },
    { name: 'drink', value: gentle && face.conditions.includes('merry') ? 2 : 0 },
    { name: 'need', value: manner === 'persuade' && knowsSecret(self, face.id, 'need') ? 4 : 0 },
    { name: 'fear', value: !gentle && knowsSecret(self, face.id, 'fear') ? 5 : 0 },
    { name: 'favour', value: callsInFavour(view, manner, face.id, plea) ? 10 : 0 },
    {
      name: 'word gets round',
      value: manner === 'deceive' && plea.kind === 'pay' ? -EACH_MARK_CONNED * marksConned(view) : 0,
    },
    { name: 'argument', value: argumentBonus(view, intent, face.id) },
  ].filter(({ value }) => value !== 0);
  const insight = manner === 'deceive' ? passiveOf(view.stage, face.id, 'Insight') : 0;
  return skillCheck(view, intent, [SKILL[manner]], Math.max(difficulty(view, plea), insight), {
    modifiers,
    advantage: edges({ leverage: hasLeverage(view, manner, face.id) }),
    disadvantage: edges({ wary: plea.kind === 'go' && face.conditions.includes('wary') }),
  });
}

export type Manner = 'persuade' | 'intimidate' | 'deceive';

const PLEAS: Record<Plea['kind'], string> = {
  trust: 'trust {asker.object}',
  confide: 'own up',
  help: 'cause a diversion',
  hush: 'keep quiet about {asker.object}',
  desist: '{desist}',
  pay: 'part with some money',
  give: 'hand over {item}',
  open: 'open {item}',
  go: 'go to {place}',
  peace: 'make peace with {with.object}',
};

/** What is being asked for, as it follows "to". */
export function pleaPhrase(plea: Plea, asker: string, perspective: Perspective): string {
  return fillPhrase(
    PLEAS[plea.kind],
    { ...plea, asker, desist: stockText(perspective.stage, 'plea.desist') },
    perspective,
  );
}
